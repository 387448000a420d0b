/** Every type in every encoding, over two databases. */
export const EVERY_TYPE = `
SET int 12345
SET embstr 杭州 EXAT 4102444800
SET raw ${'ab'.repeat(200)}
SETBIT bitmap 5000 1
PFADD sparse a b c
REPEAT 3000 PFADD dense user:{i}
HSET listpack-hash f v n 1
HSETEX listpackex PXAT 4102444800000 FIELDS 1 f v
HSET listpackex stays 1
REPEAT 600 HSET table-hash f{i} {i}
COPY table-hash volatile-hash
HPEXPIREAT volatile-hash 4102444800000 FIELDS 2 f1 f2
SADD intset 1 70000 -5
SADD listpack-set a 1
REPEAT 200 SADD table-set m{i}
RPUSH listpack-list a 1 b
REPEAT 3000 RPUSH quicklist item:{i}
ZADD listpack-zset 0.1 a inf b
REPEAT 200 ZADD skiplist {i}.5 m{i}
ARMSET array 0 a 7 21.5 5000 longer-than-a-slot
REPEAT 40 ARRING ring 30 {i}
REPEAT 60 VADD vectors VALUES 3 {i} 20 -7 v{i} M 4
VSETATTR vectors v3 '{"year":1999}'
VADD reduced REDUCE 2 VALUES 4 1 2 3 4 a NOQUANT
VADD bits VALUES 3 1 -1 1 a BIN
SELECT 5
GEOADD geo 120.15 30.27 hangzhou
REPEAT 250 XADD stream {i}-1 n {i}
XDEL stream 3-1
XGROUP CREATE stream workers 0
XREADGROUP GROUP workers alice COUNT 5 STREAMS stream >
SELECT 0
`;
