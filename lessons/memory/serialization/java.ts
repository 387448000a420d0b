/** Java's object streams, written with the escapes that the console reads between double quotes. */

function bigEndian(value: number, bytes: number): string {
  return value
    .toString(16)
    .padStart(bytes * 2, '0')
    .replace(/../g, '\\x$&');
}

function utf(ascii: string): string {
  return bigEndian(ascii.length, 2) + ascii;
}

const MAGIC = '\\xac\\xed\\x00\\x05';
const SERIALIZABLE = '\\x02';
const SECOND_HANDLE = 'q\\x00~\\x00\\x01';

export function javaString(ascii: string): string {
  return `"${MAGIC}t${utf(ascii)}"`;
}

export function javaInteger(value: number): string {
  const integer = `r${utf('java.lang.Integer')}\\x12\\xe2\\xa0\\xa4\\xf7\\x81\\x878${SERIALIZABLE}${bigEndian(1, 2)}I${utf('value')}x`;
  const number = `r${utf('java.lang.Number')}\\x86\\xac\\x95\\x1d\\x0b\\x94\\xe0\\x8b${SERIALIZABLE}${bigEndian(0, 2)}x`;
  return `"${MAGIC}s${integer}${number}p${bigEndian(value, 4)}"`;
}

/** A class with `int age`, `String city`, `String name` and a serialVersionUID of 1. */
export function javaMember(name: string, city: string, age: number): string {
  const fields = `I${utf('age')}L${utf('city')}t${utf('Ljava/lang/String;')}L${utf('name')}${SECOND_HANDLE}`;
  const description = `r${utf('com.example.gym.model.Member')}${bigEndian(1, 8)}${SERIALIZABLE}${bigEndian(3, 2)}${fields}x`;
  return `"${MAGIC}s${description}p${bigEndian(age, 4)}t${utf(city)}t${utf(name)}"`;
}
