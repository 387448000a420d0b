export const NO_CLUSTER = 'ERR This instance has cluster support disabled';
