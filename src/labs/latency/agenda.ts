import { bisector } from 'd3-array';

interface Appointment {
  readonly at: number;
  readonly act: () => void;
}

const latestFirst = bisector<Appointment, number>((appointment, at) => at - appointment.at);

/** Simulated time: actions run in the order of their times, and of their making where those are equal. */
export class Agenda {
  now = 0;
  private readonly appointments: Appointment[] = [];

  after(delay: number, act: () => void): void {
    const at = this.now + delay;
    this.appointments.splice(latestFirst.left(this.appointments, at), 0, { at, act });
  }

  runUntil(end: number): void {
    while ((this.appointments.at(-1)?.at ?? Infinity) <= end) {
      const { at, act } = this.appointments.pop()!;
      this.now = at;
      act();
    }
  }
}
