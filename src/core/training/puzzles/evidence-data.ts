// Written by `npm run puzzles:explain`, in the order of data.ts. evidence-text.ts reads a row.

export const NUMBERED_EVIDENCE: string = `
h3,h5,h2 f3,h5,h3,h2 6 -4 better:red:h2:1:0: worse:blue:h2:2:0:h5
g3,d1,g2,d3 f3,g1,d3,g2 3 -1 better:blue:g2:1:0: worse:red:g2:2:0:g1
c5,f3,c4 b5,c6,b4,c4,b5,c5,f5,b5,f3 5 -1 better:blue:c4:1:0: worse:red:c4:2:0:c6
b8,b5,g8 f7,a8,f8,g8 1 -2 worse:red:b8,g8:2:5:a8 better:blue:f8,g8:1:0:
f1,e3,e1 f2,e3,e2,e1 6 0 better:red:e1:1:0: worse:blue:e1:2:0:e3
g3,c2,g4 c1,d3,g1,g3,g4 3 -3 worse:blue:g3:2:0:d3
b5,d6,c5 b6,d5,d6,c5 1 -1 better:blue:c5:1:0: worse:red:c5:2:0:d5
d5,b2,d2,b3 c5,d2,d5,d3,a5,b3 3 0 better:blue:d3:1:0: worse:red:d3:2:0:d2
a3,c6,a6 d3,c6,a3,a6,a4 2 -1 better:blue:a4,a6:1:5: worse:red:a6:2:0:c6
f1,e6,f3,d6,d3 f2,e6,f1,d6,f3,d3 5 -3
h1,b2,d1,d2 h2,b5,h1,d5,d1,d2 2 -3
f4,b5,f5,d5 e4,a4,f4,d4,f5,d5 3 -2
d6,e5,d3,b5,b3 d1,d6,d4,d3,d5,b3 2 -6 worse:blue:d6:1:0:d6
a4,a5,e4,e5,e2 b5,a4,e5,a5,e2 3 0 worse:blue:a4:1:0:a4
f8,h3,c8,h6,c7 f7,d3,f8,d7,h8,b7,h3 2 0 better:red:c7:2:0:
c5,b5,d5,a5,d3 d2,c5,d4,c4,d5,b4,b5 2 -3 worse:red:c5:1:0:c5
a8,c5,a5 c8,c5,a8,a5,a6 5 -3 better:blue:a6,a5:1:5: worse:red:a5:2:0:c5
a3,c5,e3,c4,e2 d3,b3,a3,e3,a5,e2,c5 2 0 better:red:e2:2:0:
c5,b3,c2 b5,c2,c5,b2,c3,b3 1 -1 worse:blue:c2,b3:3:0:c2
e6,g6,e3,g3,h3 d3,e6,h3 2 -2 worse:blue:e6:1:0:e6
b6,f7,d6,b7 b7,f6,b6,c6 10 -3 better:red:c6,d6:1:0: worse:blue:d6,c6:2:5:f6
d2,e2,b2,c2,b5,c5 d5,e2,d2,b2,c2,b5,c5 4 -8 better:red:c2,b2:1:0: worse:blue:c2,b2:2:0:e2
b4,d2,d4,e2,d5,e5,b5 b5,c2,b4,c4,d4 3 -2 better:blue:c4,d4:1:0: worse:red:c4:2:5:c2
d6,c6,e6,c7,d6,d7 d7,c6,d6,e6 4 -2 better:red:e6:1:0: worse:blue:e6:2:0:c6
c3,b3,c7,b2,a7 b3,c3,b2,c7,c2,a7 4 -4 worse:red:c6:2:0:c3 better:blue:c6:1:0:
b5,b3,b6,b5,b3,e5,e3,e1,e2,f1 d5,b3,b5,b6,e5,b5,e1,e5,f1 1 -7 worse:blue:b4,b6:2:0:b3 better:red:b6:1:0:
a4,a5,a3,a4,a5,e4,a4,e2,c4,b2 e2,a5,b2,a3 2 -2 better:blue:a3:1:0: worse:red:a3:2:0:a5
g2,g1,g6,e1,e6 e2,g1,e6,g6 17 -4 better:red:g3,g4:1:0: worse:blue:g3,g4:2:0:g1
b7,f3,h7,f5,c7,f3,c2,d3,d2 e2,f3,c2,f7,c7,h7,d7 12 -3 better:red:d7,f7,g7,h7:1:5: worse:blue:f7:2:0:f3
b3,f4,e3,f8,e2,b8,g2,b5,g6,c5 f8,f3,f2,b3,f6,b5,c6,c5 9 0 better:red:c3,d3,e3:1:0: worse:blue:e3,d3,c3:2:5:f3
c3,b2,c2,b3,c3,d3,b3,d5 d5,b2,d4,c2 3 -3 better:blue:c2:1:0: worse:red:c2:2:0:b2
a7,e7,c7,f7,c5,f3 a5,e7,a7,b7,c7,f7,c5,f3 10 -3 better:red:b7,c7:1:0: worse:blue:c7,b7:2:5:e7
b7,d5,b3,c5,c3,f5,c2,f2,e2 f2,b7,b2,b3,b5,d3,c5 12 0 worse:blue:b6,b4,b3:2:5:b7 better:red:b6,b4,b3:1:5:
c2,d3,c5,b3,b5,f3 f3,c2,b3,c5,c3,b5 8 0 worse:red:c4,c5:2:0:c2 better:blue:c3,c4,c5:1:0:
c6,c1,c3,c7,c4,f7,f4,f3 f7,c1,c7,c4,f7,f4,f3 2 -4 better:blue:c3:1:0: worse:red:c3:2:0:c1
b7,h4,h7,b4,h2,b2,c2 c2,h7,b2,f7,b4,f6,h4,d6,h6,d7 5 -3 better:red:d7,f7,g7:1:5: worse:blue:g7,f7:2:0:h7
d4,b4,d5,b6,d2,f6,d4,f1,a4 a4,d4,f4,d2,f6,d6,c6,f6,b6,f1 5 -5 better:red:d5:1:0: worse:blue:d5:3:0:d4
d5,a6,d3,e6,b3,e5 e5,d6,d5,d3,d6,b3,a6 4 -4 better:red:d4:1:0: worse:blue:d4:2:0:d6
f3,b5,d3,f5,f3,f1 f1,d5,f3,d3 1 -3 better:blue:d3:1:0: worse:red:d3:2:5:d5
d5,e5,b5,f5,b8,f3,a8,c3 c3,e5,c5,b5,f5,b8,f3 4 -1 better:red:c5,b5:1:0: worse:blue:b5:2:0:e5
e5,b5,e2,b2,c2,b5,c6,d5 b5,c2,b4,e2,e4,b2,c4,c2,c6 3 -4 worse:blue:d2,e2:2:0:c2 better:red:e4,e2:1:5:
e5,d4,b5,e4,b6,e6 e6,d5,e5,b5 2 -4 better:blue:c5,b5:1:5: worse:red:c5,b5:2:5:d5
f8,g7,f1,f7,e1,f4,e4,b4,f4,b3,f8,f3,a8,f8,a5 a5,g8,a8,f8,b8,f1,f8,f4,f1,b4,e1 8 -6 better:red:f4,f2,f1:1:5: worse:blue:f4,f2,f1:3:5:
b2,e2,c2,e4,b2,d4 e4,e2,b4,c2 2 -1 better:blue:c2:1:0: worse:red:c2:2:5:e2
h6,h1,h3,g1,g3,g8,g2,b8 f6,h1,f5,h5,f7,g5,g7,g2,g8,d2,b8 2 -12 better:blue:h5,h4,h3:1:0: worse:red:h3,h4,h5:2:0:h1
d6,c5,d1,e5,f1 d1,e6,f1,e5 1 -4 worse:blue:d6:1:0:e6
b4,b3,g4,e3,g1,e2,e1,e6,e2,d6 f6,b4,f4,d4,g4,d3,g1,e3,e1,e2 3 -4 worse:blue:c4,d4:2:0:b4 better:red:c4,d4:1:0:
e6,d4,b6,d6,b8,c6,b7,c7 e4,d4,e6,d6,b6,c6,b8,c7 1 -1 worse:red:d5,d6:2:0:d4 better:blue:d6,b6:1:0:
a3,a4,a5,c4,c5 c3,a4,c5,a5,b5,a3 1 -4 better:red:a5:1:0: worse:blue:a5:2:0:a4
f7,e2,f1,e4,h1,a4,g1,a7,g2,g7 g7,f2,f7,f6,f1,f4,h1,a4,g1,e4,g2,e3 4 -10 better:blue:f6,f3,f1:1:0: worse:red:f3,f6:2:0:f2
e5,a5,e2 a5,e5,a4,e2 4 -4 worse:red:e3,e2:2:0:e5 better:blue:e3,e2:1:0:
b6,b2,c6 b1,b6,c1,c6 1 -5 worse:blue:c6:2:0:b6 better:red:c6:1:0:
e2,e1,c2 e1,e2,e3,c2 4 0 worse:red:d2,c2:2:0:e2 better:blue:d2,c2:1:0:
e3,e2,b3 b3,e2 3 0 worse:red:e3,e2:1:0:e2
c2,c6,c5,e6,e5,e4 e6,c6,e5,c3 2 -4 better:blue:c3,c5:1:0: worse:red:c5,c3:2:0:c6
d3,e2,f3 d2,f2,d3,f3,e3 2 -4 better:blue:e3,f3:1:0: worse:red:f3:2:0:f2
e4,e3,b4 b4,e3 2 -1 worse:red:e4,e3:1:0:e3
f4,f2,d4 f1,f4,e1,d4 6 -2 worse:blue:e4,d4:2:0:f4 better:red:e4,d4:1:0:
d2,a3,d3,a2,d2,e2 e2,a3,d2,d3 1 -1 better:red:d3:1:0: worse:blue:d3:2:0:a3
c6,b6,c2 c1,c6 1 -1 worse:blue:b6,c6:1:0:c6
g2,e1,g5,e5 c4,e1,g4,e5 2 -1 worse:blue:e2,e5:2:0:e1
e2,f2,e3,c2,c3,c5 f2,f3,c2,c3,c5 1 -1 better:red:e3:1:0: worse:blue:e3:2:0:f3
c2,f2,b2,d2,a2,d4 c5,f2,a5,b2,a3,d2,d3,d4 5 0 worse:blue:d2,b2:2:0:f2 better:red:b2:1:0:
b5,a5,b3 a5,b5,c5,b3 1 -5 worse:red:b4,b3:2:0:b5 better:blue:b4,b3:1:0:
b5,c5,b4 c5,b5,c6,b4 2 0 worse:red:b4:2:0:b5 better:blue:b4:1:0:
c4,g4,c7,e4,c2,e2 g4,c4,e4,c7,e2 1 -1 worse:red:c6,c7:2:5:c4 better:blue:c6,c7:1:5:
b1,f6,c1,f7,c5 f6,c3,f7,b3 1 -2 worse:blue:b3:2:0:c3
d5,a5,g5,a4,g4 a4,a5,b4,g5,b5,g4 6 -2 worse:blue:a5,g5:2:0:a5
e2,d2,f2,e2,f1,e1 e1,d2,f1,f2 4 -2 better:red:f2:1:0: worse:blue:f2:2:0:d2
d1,c1,d2 c1,c2,d1,d2 3 -3 better:blue:d2:1:0: worse:red:d2:2:0:c2
c7,b3,c2,d3,e2,g3,e4,g4 e2,b7,e4,e7,g4 2 -1 worse:blue:c7:2:0:b7
h4,h8,d4,b8,d5,b6 b8,h4,b6,d4,c6,d5 2 -4 worse:red:g4:2:0:h4 better:blue:g4:1:0:
e4,f3,e1,d3,d1,b3,d3,b5,b3,c5 d1,f3,e1,b3,e3,b5,b3,c5 1 -7 better:red:e3,e1:1:0: worse:blue:e3:2:0:f3
g8,c4,g3,f4,e3 g3,g8,e3,d8,e4,d4,f4 2 -1 worse:red:g8:1:0:g8
b2,e3,b6,d3,a6,d5,c6,c5 e3,c4,d3,c6,d6,a6 2 -10 better:red:b6:1:0: worse:blue:b6:3:0:c4
e7,e2,c7,e7,f7 e1,e7,e2,c7,e7,f7 1 -5 better:blue:c7:1:0: worse:red:c7:2:0:e7
b1,c1,e1,b1,e2 b2,c1,b1,e1,a1,e2 1 -3 better:red:e2:2:0: worse:blue:e2:3:0:c1
f6,f2,c6,f5,a6,c5,a4,c2 a5,f6,a4,c6,c4,c2 2 -6 worse:red:e6:2:0:f6 better:blue:e6:1:0:
g5,e4,a5,e7,a4,h7,d4 g7,e5,h7,a5,h4,a4,d4 3 -2 better:blue:d5,c5,a5:1:5: worse:red:d5,c5,a5:2:0:e5
e8,f6,e4,f7,d4,c7,d3,h7,b3 f8,f6,f7,c6,c7,e6,h7,e3,h4,b3,d4 5 -1 better:red:e6:1:0: worse:blue:e6:2:5:f6
f2,b2,d2,f2,c2,f1,c6,f2,d6 f1,b2,f2,d2,c2,d3,c6,d6 1 -2 better:blue:d2:1:0: worse:red:d2:2:0:b2
f4,f2,f6,f7,g6,g7,a6 g4,f2,g7,f6,g6,a6 3 -3 better:red:f5:1:0: worse:blue:f5:2:0:f2
g5,b1,e5,d1,e7,d7 c7,b2,e7,b5,e5,f5 2 -2 better:blue:f5:1:0:
c2,b2,c3,a2,e3,a5,e4,b5,c4,b6,c6,e6 e6,e4,b6,e2,b5,b2 4 0 worse:red:e3,e4,b2:3:0:e4
e1,d1,e5,e1,f5 f5,d1 1 -1 worse:red:e1,d1:1:0:d1
c4,a4,c6,d4,d6 d5,a4,d6,d4,c6 2 -4 worse:red:b4,c4:2:0:a4
e2,b4,b2,b3,a2,b2,a6,e2,e6,e4,e5,f4 a6,b4,a2,b2,c2,b1,c1,e1,b1,e4,e1,f4 2 -1 worse:red:b3,b2:2:0:b4 better:blue:c2,b2:1:5:
b8,b6,b3,e6,f3,e7,f1,e6,e1,e4 e8,b6,e1,b3,f1 4 0 better:blue:b5,b4:1:0: worse:red:b5,b4:2:0:b6
g5,d7,d5,d6,f5,f6,f7 f7,d7,f5,d5 1 -7 better:red:d5:1:0: worse:blue:d5:2:0:d7
f7,f2,b7,f7,b6 f1,f7,f2,b7,f7,b6 1 -11 worse:red:b7:2:0:f7 better:blue:b7:1:0:
b6,f1,e6,f3,d6,d3,d2,b3,b2,b7 b7,f6,b6,c6,d6,f6,d2,f1 4 -2 better:red:c6,e6:1:5: worse:blue:e6,c6:2:5:f6
f6,b5,f1,c5,d1,c3,d3 b5,f5,c5,f3,c3,d3,f3,c3,f2 5 -4 better:red:f4,f3,f2:1:0: worse:blue:f4,f3:2:0:f5
b5,b1,b2,b5,b6,f5,b1,f2,e1,e2 f5,b1,f2,b6,e2 2 0 better:blue:b2:1:0: worse:red:b2:2:0:b1
a3,c2,a5,c5,b5,c4,c5,d4 d2,c1,c2,c5,d2,b5,d4 2 -4 worse:red:c2,c5,b5:3:5:c1
e4,e5,e3,e6,e2,e5,f2,b5,a2,b6 c5,e5,f5,e2,f2,e4,e2,e5,e6,b5,e5,b6 2 -3 better:red:e3:1:0: worse:blue:e3:2:0:e5
b2,b6,d2,b5,f2,f5,f7,f1,e7,d1,f7,d2,f5,c2,c5,c6 f5,b2,f7,d2,e7,d1,f7,d2,f5,c2,c5,c6 3 -5 worse:blue:d2:2:5:b2 better:red:d2:1:0:
c5,e5,d5,c5,b5,c3 c1,e5,c5,b5 2 0 better:blue:d5:1:0: worse:red:d5:2:0:e5
c2,a4,c6,b4,c1,b6,d1 d1,c4,c1,c6,c4,a6,a4 3 -1 better:blue:c5,c6:1:0: worse:red:c5,c6:2:0:c4
d5,g5,d7,g2,c7,h2,c8,e2 g5,d5,g2,d7,h2,c7,e2 4 -2 worse:blue:d6:2:0:d5 better:red:d6:1:0:
c2,d5,c7,d1,g7,g1,g2 d2,c5,d1,c7,g1,g7,g2 4 0 better:red:c6:1:0: worse:blue:c6:2:0:c5
d2,b4,c2,d4,c5,d1 d1,d2,d4,b2,b4,c2,b5,c5 2 -6 worse:red:c2:2:0:d2 better:blue:c2:1:0:
b2,b3,b5,a3,a5,a4,b5,a3,b2,e3,e2 e2,b3,b2,b4,b5,a4 2 -6 better:red:b4,b5:1:0: worse:blue:b4:2:0:b3
c4,g6,g4,g5,d4,d5,d2 d2,g6,d4,g4 2 0 better:blue:g4:1:0: worse:red:g4:2:0:g6
d3,f3,e3,b3,c3,b4,c6,e4 c6,f3,c4,b3,e4 3 -1 worse:red:e3,b3:2:0:f3 better:blue:e3:1:0:
e6,e5,a6,e3,a7,e6,a5 e2,f6,e6,a6,d6,a7,a6,a5 6 -6 better:red:a7:2:0: worse:blue:a7:3:0:f6
e2,f6,e6,a6,e3,a3,d3,b3 d2,f3,e2,d3,e6,d2,a6,b2,a3,b3 6 -2 better:blue:e3,e5,e6:1:0: worse:red:e3:2:0:f3
b5,e4,e5,e6,a5,f6,b5,f2,b2,e2 b4,f5,e4,c5,a4,a5,e4,e5,e6,f5,f6,f2,f5,e2 11 -3 better:blue:c5,d5,e5:1:0: worse:red:e5,d5,c5:2:0:f5
d5,a2,d2,e2,a2,d2,a4,a2,b4 b4,a2,b5,e2,d5,d2,d3 10 0 worse:blue:b2,d2,e2:2:0:a2 better:red:d3,d2:1:5:
h2,a8,b2,a7,b4,g7,b2,g1,f2,g3,f3 g1,c8,g4,c7,f4,c4,b4,c7,f4,a7,f3 3 0
c4,b5,c3,c5,c4,c3,g4,g3,g1 c5,b4,c3,g4,g3,g1 2 -4 worse:blue:e4:2:5:b4 better:red:e4:3:5:
e3,e6,e5,e2,c5,e3,f5,f3,f2,c3,c2 d3,e6,d5,e2,c5,e3,f5,f3,f2,c3,c2 5 -3 worse:red:e5,e4,e2:2:5:e6 better:blue:e4,e5:1:0:
g6,c7,g7,b7,g1,h7,g2,c7,c2,c4 f6,c7,f7,h7,g7,b7,g1,c7,g2,c4 5 -3 better:red:g7:1:0: worse:blue:g7:2:0:c7
e8,e1,h8,e8,h5 e4,e8,e1,h8,e8,h5 4 -12 worse:red:h6,h5:3:0:e8 better:blue:h6,h5:2:0:
c8,f5,e8,f7,e7,h7,e8,h2,a8,f2 c6,c8,b6,b8,a6,e8,a1,e7,f1,f7,f2,f6 14 -2 better:blue:d8,e8:1:0: worse:red:d8,e8:3:5:c8
d2,b2,d1,c2,d5,c5,a5 b2,d2,c2,d5,c5,a5 2 -2 worse:red:d2:1:0:d2
f5,d6,b5,b6,b3,b7,c3,c7 d6,e5,d5,b5,a5,b6,b5,b3,b7,a3,c7 7 0 better:blue:d5,c5:1:0: worse:red:c5:2:0:e5
a4,b7,a5,b5,a2,a5,d2,a8,d1,h8,f1,h7 b8,a7,h8,a2,h7,d2 4 -2 worse:red:b2,d2:3:0:a7 better:blue:b2,d2:3:0:
h8,d3,e8,d7,e7,d5,f7,g5,f6,g6,f5,g2 g2,g4,g6,d4,f6,d7,f7,e7 1 -1 better:blue:e7:2:0: worse:red:e7:3:0:
h2,d5,h7,d7,f7,d4,h7,g4 c2,d5,c1,d7,g1,d4,g4,h4,e4,h7,h4,f7,h3 1 -2 better:blue:g7,f7:2:0:
f7,c3,f2,c2,h2,c7,h3 c7,f3,c2,f2,c3,h2,f3,h3 8 -4 better:blue:g2:2:0: worse:red:g2:3:0:f3
c7,d8,c4,d4,c5,d5,g5,c5,g4 d7,c8,d4,c4,d5,c5,g5,b5,g4 4 -4 better:blue:c6,c4:1:0: worse:red:c6,c4:2:5:c8
b5,f4,a5,f5,b5,f4,a5,f5,b5,f4,a5,f5,b5,f4,b6,f5,b2,g5,f2,a5,d2,a7,d5,g7,g5,g4 a7,b5,g7,b2,g4,f2 1 -13 worse:blue:e2,f2:3:0:b5 better:red:e2,f2:2:0:
f3,f2,f5,f1,b5,f3,b4 f1,d3,f3,b3,e3,b4 2 0 worse:blue:b4:3:0:d3 better:red:b4:3:0:
b5,c7,b7,g7,b3,g2,a3,c2 c5,c7,g5,a7,g4,a3,f4,b3,b4,a3,g4,a4,g2,a1,c2 4 -4 better:red:b7:1:0: worse:blue:b7:2:0:c7
e5,f4,b5,b4,b3,b6,b4,a6,b6,d6 e4,d2,e5,d6,b5,a6,b3 4 -2 worse:red:d5,d6:2:0:d2 better:blue:d5,c5,b5:1:0:
a2,a3,a5,a2,c5 c3,a3,b3,a5,a3,c5 4 -8 better:blue:b5,c5:2:0: worse:red:b5,c5:3:0:a3
g2,g7,e2,g4,h2,g1,h4,f1 f1,g7,f2,g2,e2,h2,f2,h4 4 0 better:red:f2,e2,h2:2:0:
e5,f5,e2,d5,c2,e5,c3,e3,d3 d5,f3,f5,c3,e5,c2,e2 6 -2 worse:blue:e3,d3:2:0:f3 better:red:e3,e2:1:5:
c5,d3,b5,d4,b4,e4,a4,e2 c3,d3,c5,d4,c4,b4,e4,a4,e2 1 -1
f8,d6,f7,a6,f8,a3,f7,c3,f8,c2,f3,g2,g3 b8,f8,b6,f7,b5,f3,b7,h3,d7,h2,c7,c2,c3,c1,b3 2 -2 worse:blue:f7:2:0:f8 better:red:f7:1:0:
d4,d2,b4,d4,b5,d2,a5,e2,a2,e1 d2,b2,e2,b5,e1 3 -2 worse:blue:b4,b5:2:5:b2 better:red:b4:1:0:
b4,d2,d4,d6,b4,d5,b6,e5 b6,d2,b4,d6,d4,d5,d3,e5 3 -5 worse:red:d4,d5,d6:2:0:d2 better:blue:c4,d4:1:0:
e5,d5,e2,f5,b2,f1,b3,f2,c3 f5,e6,f2,e2,b2,f2,b3,f1,c3 4 -4 better:blue:e4,e3:1:0: worse:red:e4,e3:2:0:e6
f7,b4,f2,b7,f5,c7,a5 a7,f4,a5,f6,b5,f2,b4 1 -8 better:blue:f6,f5,f2:1:0: worse:red:f5,f6:2:0:f4
f4,e5,f7,e3,c7,g3,c4,d3 e4,e5,f4,f5,f7,f3,c7,g3,c4,d3 4 -4 better:red:f5,f6:1:0: worse:blue:f5:2:0:e5
d7,g6,g7,g8,d7,g7,d1 d1,g6,d5,g8 4 -1 worse:blue:g7,g8:2:0:g6 better:red:g7:1:5:
g5,f8,a5,g8,a8,g5,b8 g8,f5,g5,a5,f5,a8,a5,b8 1 -7 better:red:a7,a8:2:0: worse:blue:a7,a8:3:0:f5
f6,d7,d6,d4,d5,b4,d7,b5,c7 f5,d7,g5,d4,g7,b4,c7,b5,e7,d5,e6 3 -2 worse:red:d6,d4:2:0:d7 better:blue:e6,d6:1:0:
f6,b3,f5,b1,f2,e1,e2,h1,h2,f1,f2,f5,f1,e5 e4,c1,d4,b1,c4,e1,c3,e2,b3,h2,b2 3 -1 better:red:h2:2:0: worse:blue:h2:3:0:c1
g4,g3,d4,g4,d2,b4,f2,b6 g3,h4,g4,d4,b4,d2,b6,f2 10 -4 better:blue:d3,d2:2:0: worse:red:d3,d2:3:0:h4
c2,a7,c6,c7,c5,c2,d5,b2 d5,c7,c5,c3,c7,b3,a7,b2 3 -2 better:red:c3,c5,c6:1:0: worse:blue:c6,c3:2:0:c7
d5,f5,b5,e5,b6,e3,b5,c3 d3,c4,e3,c5,e5,b5,e3,b6,c3 1 -4 better:blue:c5,b5:1:0: worse:red:c5:2:0:c4
e4,e7,c4,e6,c5 e3,e7,e4,e5,c4,c5 3 0
c6,d4,d6,d2,a6,d3,f6,f3,f1 c5,d4,b5,d2,b6,d6,a6,f6,b6,f1 3 -2 worse:red:d6:3:0:d4
c1,f1,c5,f5,c1,f1,d1 c5,c1,f5 1 -2 worse:red:d1,c1:1:0:c1
g4,f7,e4,f2,e2,d2 d2,f7,e2,f4 1 -2 better:blue:f4:1:0: worse:red:f4:2:0:f7
e4,e5,b4,d5,b3,d2,a3,c2 e5,e4,c5,b4,c4,b3,d4,a3,d2,a1,c2 2 -2 worse:blue:c4:2:0:e4 better:red:c4:1:0:
e5,c5,b5,c3,b3,d3 b3,c5,b5,d5 4 0 better:red:d5:1:0: worse:blue:d5:2:0:c5
a6,h7,e6,e7,e4,e6,e8,b6,b8,b7,a8,a7,a5 a4,h7,b4,e7,b8,e4 3 -1 worse:blue:f7,e4:3:0:h7
f4,f2,e4,f1,b4,h1,b3,h5,c3 f1,b2,f2,b4,c2,b3,c3,b2,c2,h2,b2,h4 1 0 worse:blue:b4:2:0:b2 better:red:b4:2:5:
b4,c3,d4,c5,c4,c2 b3,c3,b2,c2,d2,c5,d4 1 -4 worse:red:c4,c5:3:5:c3 better:blue:c4,d4:1:0:
f5,b6,c5,b4,c3,b1,b3,d1,b1,d2 d2,b6,d1,b5,b1,b4,b3,c4,c3,c5,b3,d5 1 -1 better:red:d5:1:0:
f3,d2,b3,d3,b7,c3,d7,c4 c5,f3,c3,b3,d3,b7,d2,d7,e2 12 0 worse:red:e3:2:0:f3 better:blue:e3,c3:1:0:
d2,e3,b2,b3,b5,b2,a5,e2 e4,e2,b4,b2,b5,b3,a5 1 -4 better:blue:c2:1:0: worse:red:c2:2:0:e2
e1,h8,e3,a8,b3,c8,b2,c1,c2,h1,c1,h2 h2,h5,h1,e5,e1,e2,e3,a2,a3,a8,a2,b8 1 -3 better:red:e2,e3:1:0: worse:blue:e3,e2:3:0:h5
e6,d3,e3,d4,e4,b4,e5,b6,f5 b4,e3,e4,e5,e3,f5 4 -4 better:red:e5:1:0: worse:blue:e5:2:0:e3
b3,b5,e3,b4,d3,a4,d2 b4,e5,b3,e2,c3,d2,b3,d1,b4,b1,a4 1 -4 better:blue:c3,e3:1:5: worse:red:e3:2:0:e5
e4,c3,a4,c2,d4,f2,d6,e2,c6,e4,d6,a4,d4,a5 d5,c3,e5,c2,e2,f2,c2,b2,c4,b4,c3,d4,c4,d6,a4,c6,a5 1 -3 better:blue:c4,b4:1:5: worse:red:b4:2:0:
c4,f8,c8,f7,c4,d7,d4,d8,d3 d4,f8,c4,c8,d4,c4,d3 2 -3 worse:blue:d8,c8:2:5:f8 better:red:c8:1:0:
e7,d6,a7,d4,a8,b4,a7,b5,d7,a5,d8 d8,a6,d5,a8,d6,a5 2 -9 worse:red:a7,a8:2:5:a6 better:blue:a7:1:0:
e2,e1,e6,e4,e5,b4,e4,b3,a4,a3,a6,a2,b6,a4,a6,d4,a4,d5 d2,f5,b2,d5,b4,d4,e4,c4,e3,e4,e6,a4,e4,a6,a4,b6 6 -1 worse:red:e5,d5:2:0:f5 better:blue:e3,e5,e6:1:0:
e5,d3,e4,d2,f4,d3,f6,c3,c6,c5 d2,c4,e2,f4,e6,f5,c6,c5 4 -1 worse:blue:e4,f4:2:0:c4 better:red:e4:1:0:
c7,a6,c5,c6,c8,c5,e8,f5 d7,a6,d8,c6,e8,c5,e5,f5,e8,f8,c8 1 -8 better:blue:c6,c5:2:0: worse:red:c6:2:0:a6
b7,g7,b8,g2,b4,c2,c4 g7,b7,g2,b5,c2,b8,c4 1 -11 worse:blue:b6,b5:2:10:b7 better:red:b6,b5:2:0:
e3,b3,a3,b2,a4,d2,a3,d5 c2,b3,d2,a3,d5,a4 1 0 better:red:d3,a3:1:5: worse:blue:a3:2:0:b3
d4,e7,a4,a7,a6,f7,g6,f3 g6,e4,a6,a4,a7,a5,c7,a4,f7,f4,f3 2 -2 better:blue:c4:1:0: worse:red:c4:2:0:e4
f6,c3,f2,d3,e2,d4,e5,b4 e4,c2,f4,f2,f3,d2,d3,d4,c3,b4 3 -3 better:red:f3,f2:1:0: worse:blue:f2:2:0:c2
d3,f5,b3,f6,f3,g6 d4,c5,c4,c3,c5,a3,f5,a2,f6,f2,g6,f3 1 -4 better:red:c3,b3:1:0: worse:blue:c3:2:0:c5
d7,c8,b7,e8,e7,e2,e3,f2,h3 d6,c8,e6,c7,e2,b7,f2,b5,f3,h5,h3 1 -4 better:blue:c7,b7:1:0: worse:red:c7:2:0:c8
d8,d2,d7,c2,b7,c4,b5 b5,d2,b7,d7,e7,d4,e4,c4 2 -2 worse:red:d2,d7:2:0:d2
e4,c1,g4,c5,g1,b5,g5,b6 e3,c1,e4,g1,g4,g5,c4,b5,c5,b6 3 -2
b4,c1,d4,c3,d3,c6,c3,g6,c6,g3 d3,c1,d4,c6,c4,g6,c6,g3 4 0 better:red:c4,d4:1:0: worse:blue:c4:2:0:c1
e7,f2,b7,f6,b4,f5,a4 f6,f2,f7,f5,a7,a5,a4 1 -1 better:red:b7,b5:2:0:
c4,f1,c7,d1,c2,d2,b2,c2,b7,c3,b5,f3,b7,f7,e7 d4,c4,d1,c7,f1,b7,f3,c7,f7,c2,e7 5 -2 better:red:c6,c7:1:0: worse:blue:c6,c7:2:0:c4
e7,b8,a7,g8,e7,g6,f7,g2,f6,c2,h6 e6,b8,d6,b7,d7,a7,d6,d7,d2,d6,c2,h6 2 0 better:red:d7,b7,a7:1:0: worse:blue:b7:2:0:b8
b5,b2,e5,f2,e4,f1 b4,d6,b2,d4,f2,e4,f1,e5,f5,c5 2 -1 better:blue:c5,d5,e5:1:0: worse:red:d5:2:0:d6
c4,e5,f4,e2,f6,d2,c6,d1,c3,b1,b3,b6 c5,e5,c3,e2,c4,d2,f4,d1,f6,b1,b6 1 -1 worse:blue:e4,e2:2:0:e5 better:red:d4,e4,f4:1:0:
e2,b4,e6,b6,c6,d6,c7,d4,e7,d5,e3,g5,f3,g1,f1 g6,b4,c6,e4,g6,d4,d6,d7,g6,d6,g1,g6,f1 3 -2 worse:red:d4,e4:2:5:b4 better:blue:e4:1:0:
a3,f2,a6,b2,d6,b7,d7 c1,a3,b1,a6,b7,c6,d7 1 0 worse:red:a3:1:0:a3
a3,f5,a6,e5,b6,e4,b7 e5,f5,e4,f4,a4,b4,a6,b7 2 -1 better:red:b6:2:0: worse:blue:b6:3:0:
e2,d1,e3,d3,b3,c3,b5 c3,e1,b3,e3,b5 1 -2 worse:red:e2:2:0:e1
f5,b5,f6,b6,f5,b5,f6,b6,f5,b5,f6,b6,f5,b5,f6,b6,f5,b5,f6,b6,f2,b4,b2 c5,f6,c2,f2,b2,c2,a2,c4,c2,b4 1 0 worse:blue:f2:2:5:f6
b2,c2,f2,b2,f1 c6,c2,c5,b2,d5,f2,d2,f1 1 -5 better:blue:f1:2:0:
d1,e6,c1,f6,c5 e1,d4,d1,d6,c1,f6,c5 2 -3
a2,e3,a3,b3,a6,f3,c6,f1 f2,e5,f3,c5,b3,c6,f3,b6,f1 2 0 better:red:b6:3:0: worse:blue:b6:3:0:e5
d5,c5,b5,c3,b3 c2,c5,b2,d5,b3 1 -2 worse:red:d5:2:0:c5
b2,b3,c2,c3,b2,c2,e2,b2,e4 e5,b2,e2,c2,e5,c3 1 -4 worse:blue:c2:2:0:b2
d5,d3,b5,d7,b6,d4,b5,c4 c4,a3,c6,a5,b6,d5,d6,d7 1 0 better:blue:b5:1:0:
g5,d3,c5,b3,g5,b5,g2 g1,d5,g5,b5,d5,b3,d3,c3 2 -4 better:red:c5:1:0: worse:blue:c5:2:0:d5
d5,f4,d2,f5,e2,b5,b2,b6 b5,d4,b2,d2,e2,b2,d2,b6,d4,b4,f4 1 -1 better:red:d3:1:0: worse:blue:d3:2:0:d4
c5,g5,c3,c5,c6,b5,a6 g1,c2,c1,c6,c2,a6 1 -1 better:blue:c3:1:0: worse:red:c3:2:0:c2
d3,d5,c3,d2,c2 d4,c5,d3,c2 1 -2 worse:red:c3,c2:2:5:c5 better:blue:c3:1:0:
e6,c8,b6,c7,b2,b7,c2,b3,c1,h3,h1,h2 e2,c6,b2,b6,b5,c6,c5,c8,b5,e8,b3,e4,h3,h4,h2 1 -2 better:blue:b6:1:5: worse:red:b6:2:0:c6
e4,d4,a4,c4,a5,c3,a3,c2,b3,d2 c2,d4,c3,a4,a3,a5 4 -2 better:red:a4,a5:2:5: worse:blue:a4:2:5:d4
d6,c4,d4,b4,d6,b6,c6 b6,c4,b4,d4 4 0 better:red:d4:1:0: worse:blue:d4:2:0:c4
e4,g7,e7,g4,e4,c4,d4,c3 c4,g7,c3,e7 1 0 better:red:e7:1:0: worse:blue:e7:2:0:g7
c4,e2,c5,e6,a5,c6,a6 e6,c2,c6,c5,c4,a5,c5,a6 6 -4 better:blue:b5:2:0: worse:red:b5:3:0:c2
f7,e1,f1,c1,f6,c7,e6 e6,e1,e7,f1,c7,c1,c5 3 0 better:blue:f1:1:5: worse:red:f1:2:0:e1
d6,d2,d3,d5,d2,a5,f2,a3,f3,c3 b5,f3,d5,b3 1 -2 worse:blue:d3,c3,b3:2:5:f3 better:red:d3:1:0:
d5,b4,b5,b6,b3,b5,d3,e5,d7,e7 d3,b4,b3,b6,b4,a6,e4,a4,e7 2 -1 worse:red:b5,b6:2:0:b4 better:blue:b5:1:5:
c3,g3,c2,d3,b2 g3,c4,b3,c2,b2 3 0 better:blue:c2:1:0: worse:red:c2:2:0:c4
f3,c8,b3,d8,b2,d5,b4,e5,c4,e6,c6,g6 b1,d8,b4,d3,b3,c3,d3,c5,d5,e5,d6,e6,g6 3 -1 better:red:d3,c3,b3:1:0: worse:blue:d3:2:0:d8
c3,c7,c5,a7,b5,a5,b3 a3,c5,c3,c7,c2,a7 1 -5 worse:blue:c5,b7,a7:3:0:c5
c2,b4,c3,a4,c2,a2,d2 d2,b3,c2,c3 2 -1 better:blue:c3:1:0: worse:red:c3:2:5:b3
d6,f4,d2,e4,e2,e5,f2,a5,f1 b5,f4,e5,d4,e2,f4,d2,f1 3 -3 better:red:d4,d2:1:0: worse:blue:d4:2:0:f4
b5,b2,d5,b6,d3 b6,d2,b5,d5 2 0 worse:red:d3,d5:2:5:d2 better:blue:d5:1:0:
g3,e2,d3,e5,c3,a5 e4,d2,e3,d3,e5,c3,a5 1 0 better:red:d3:1:0: worse:blue:d3:2:0:d2
b2,e5,f2,e2,c2,d2,c3 e6,b2,e2,f2,c2,e2,c3,e5,b3,c5 4 0 worse:blue:c2,f2:2:5:b2 better:red:c2,e2,f2:1:5:
e6,h6,c6,b6,c3,b2,d3 h7,h5,h6,c5,b6,c3,b2,d3 1 -1 better:blue:c6,c4:2:0:
d4,c6,d6,b6,d2,d6,f2 f2,c6,d2,d6,d1,b6 2 -6 better:blue:d6:1:0: worse:red:d6:2:0:c6
d3,f2,d6,f6,c6,h6,c7,h8,b7,e8,b8 f3,d2,f5,d6,e5,c6,e7,c7,b7,c6,b8,h6,b7,h7 8 0 better:blue:d5,d6:1:0: worse:red:d5,d6:2:0:d2
c6,b2,c4,b6,d4,b5,a4,a5 b6,c2,b4,c4,d4,a4,c4,a5 1 -3 better:red:c4:1:0: worse:blue:c4:2:0:c2
f3,g1,g3,g2,g1,g3,e1,g1,e2 f7,g1,f3,g2,f4,g1,d4,e1,d2,e2 2 0
b4,e5,e4,e3,c4,e4,c2,c4,d2 d2,e5,c2,e3 3 -2 worse:blue:e4,e3:2:0:e5 better:red:e4:1:5:
g5,c4,e5,e4,e8,c4,f8,c7,b8,b7 g4,c4,d4,f4,c4,f5,c7,f4,b7,f8,b8,d8 2 -1 better:red:f5:1:0:
b2,b5,e2,f5,e1 b5,c2,f5,e2,b5,e1,b3 2 0 better:blue:e2:1:0: worse:red:e2:2:0:c2
c3,d6,c6,e6,c5,e5,b5,d5,b2 b1,d6,b3,c6,e3,e6 1 -2 better:blue:c6:1:5: worse:red:c6:2:0:d6
c3,c4,d3,a4,d2,a1,g2 a4,c3,a1,g3,d1,g2,d2 2 0 worse:red:d3:2:0:c3 better:blue:d3:1:0:
b3,c3,f3,d3,e3,d6,e2,c6 d6,c3,d3,f3,d2,e3,e2 2 0 better:blue:e3,f3:1:0: worse:red:e3,f3:2:0:c3
c8,d5,c1,f5,g1,f4,g2,f5,h2 d8,c5,c8,c1,c6,g1,f6,g2,f4,h2 1 -7 better:red:c4,c3,c2:1:5: worse:blue:c4,c3,c2:2:5:c5
a4,c3,d4,c6,b4,b6,b5,a6,f5,a5,f4,c5,f5,c2,f4,f2,f1 c6,d3,c5,d4,f5,c4,f4,c2,f5,f2,f1 1 -1 better:red:c4,d4:1:0: worse:blue:d4:2:0:d3
a5,g3,a6,g4,b6,b4,b2 g3,f5,g5,a5,b5,a6,b2 2 -2 better:blue:a6:1:0: worse:red:a6:3:0:f5
d4,e4,d1,f4,b1,b4,b3 b1,e2,d1,d2,f1,f2,f4 1 0 better:blue:d2:1:5: worse:red:d2:2:0:e2
c5,b8,e5,c8,a5,c5,a2,a5,b2 c6,f8,c5,f3,e5,b3,e8,b1,b8 2 -1
a6,c3,c6,c5,c3,g5,f3,g6,e3,g4 f3,b4,e3,b7,e5,g7,g5,g4 1 -2 better:blue:b6:1:0: worse:red:b6:2:5:b4
f3,b2,a3,c2,b3,b2,b5,b6,e5,c6 c5,b3,b5,c3,b6,c2,b3,c3,a3,b3,d3,b6,d6,c6 1 -9 better:red:c3,a3:1:0: worse:blue:c3:2:0:b3
e4,c4,b4,d4,b6,d5,a6,d4,c6 d5,c4,e5,b4,e3,b6,c3,a6,c4,c6 4 -15 better:blue:b5,b6:2:5: worse:red:b5,b6:3:0:c4
a2,c2,a4,c6,b4 c6,d4,c4,b4 1 -3
b7,f7,d7,f3,d8,g3,d5,g2 b5,f7,d5,c7,d8,f7,d7,f3,b7,g3,b3,g2 2 -4 better:red:c7:1:0: worse:blue:c7:2:0:f7
b2,c1,e2,e1,e3 c5,c1,c3,e1,b3,e3 2 -1 worse:blue:c1,d1,e3:3:0:c1
e2,b2,g2,c2,e2,c1,e6 e6,b2,e2,g2 3 0 worse:blue:c2,g2:2:5:b2 better:red:g2:1:0:
e5,b2,c5,b3,c4,d3,d4,c3,c4,c2 d3,c3,d4,c5,c4,c2 2 -2 worse:blue:c4,c5:2:5:c3 better:red:c5:1:0:
c3,d3,e3,b3,e1 d5,d3,d4,e3,b4,b3,a4,e3,a3,e1 1 -3 better:blue:e3:1:0: worse:red:e3:2:0:d3
e3,f4,d3,f6,d5 d2,c5,d5,c4,f5,f4,f6 1 0
c3,a4,c2,a5,b2 b3,c6,b2,c2,a2,c5,c2,a5,c5,a4 4 0 better:red:c2:1:0: worse:blue:c2:2:0:c6
b3,f4,e3,e4,e5 b5,e1,e5,e4,d5,f4 2 -2 better:blue:e3:1:0: worse:red:e3:2:0:e1
e2,b5,e6,b6,a6,c6,d6,c3,d3,b3,c3,b2 f6,b5,a6,e5,e6,e3,e1,b3,b1,b2 1 -1 better:blue:e4:1:0:
c6,d4,c5,d5,f5,d3 d6,c4,d3,c5,d5,f5 1 -1 better:red:c5:1:0: worse:blue:c5:2:0:c4
e4,c3,f4,e3,f5,e5,d5 f1,c3,e1,f3,e5,f5,d5 1 -1 better:blue:f4:1:0: worse:red:f4:3:0:c3
a4,e7,g4,g7,g2 e6,e7,g6,g7,g2,g4,g3,f4 1 -1 worse:red:f4:2:0:
b5,d3,b4,d2,c4 c5,b2,c4,b4,c5,b2,c3,b3,d3 2 -1 better:red:b4:1:0: worse:blue:b4:2:0:b2
a4,e5,d4,d5,d2,f5,f2 d3,e5,d5,f5,d4,f4,c4,b4,c2,c4,f2 1 -1 better:red:b4:1:0:
e4,b6,b4,b7,d4,b4,d1 e1,b6,d1,b7,d4,b4 2 0 better:blue:b4:1:0: worse:red:b4:3:0:b6
c2,d5,c6,e5,b6,e4,f6 g6,c6,f6,c3,f5,c4,e5,e4 1 -2 better:blue:c3,c4,c5:1:0: worse:red:c5,c4,c3:2:0:c6
f6,e4,f3,c4,c3,c2,d3,d2 c6,f5,c2,f2,d2 1 0 better:red:f3:1:0: worse:blue:f3:2:0:f5
c5,c3,c4,c2,d4,d2 d5,c3,d4,c4,d5,c2,c5,d2 1 -3 better:red:c4:1:0: worse:blue:c4:2:0:c3
b6,a8,f6,c8,f3,c3,g3 b3,a8,h3,e8,h6,e6 2 -2 better:red:e6:1:0:
b6,f5,b2,e5,b5,e6,c5 c6,f3,c5,b3,b5,b4,b2,b3,b6,e3,e6,e5 3 -1 better:blue:b4,b2:1:0: worse:red:b4:3:0:
a4,h2,f4,f2,f5,e2,c5 c8,h2,c5,f2,f5,f4,e5,b4 1 -1 better:red:b4,f5:2:0:
f2,d2,b2,c2,b5,b2,c5,f2,b5,f6,b2,e6 b1,d2,b5,f2,c5,f6,b5,e6 2 -1 better:red:e2,b2:1:5: worse:blue:e2:2:0:d2
e2,c5,d2,c4,g2,g4,g1 e1,c5,g1,c2,g2,d2 1 -1 better:red:d2:1:0:
b6,b2,b5,f2,c5,f4,c4,d4 d6,b5,c6,b4,f6,f4,f2,c4,b2,c5 1 -2 worse:blue:b5,d4:3:5:b5
c2,d5,c5,b5,c4,b3,a4,b4,a6 d4,d5,a4,b5,a6,b3 1 0 worse:red:c5,b5:2:0:d5 better:blue:c4,c5:1:5:
h5,b8,h3,e8,c3,e2,c2 e5,b8,e2,d8,c2,d4,c3,h4 3 -1
b3,d3,c3,d4,c4,a4,c2,b4,f2 b4,d3,a4,c3,c4,c2,b4,f2 2 -2 better:blue:c3:1:0: worse:red:c3:2:0:d3
d6,d5,d7,d1,d6,g1,b6,e1,b7 b6,d5,d6,d7,d1,d6,g1,b6,e1,b7 1 -3 better:red:d7:1:0: worse:blue:d7:2:0:d5
b4,c4,b5,a4,b1,a1,d1,e1,d2,e2 c5,b3,b5,b1,b4,d1,b1,d2,e1,e2 4 -2 worse:red:b2:2:5:b3 better:blue:b2:2:5:
b3,e4,d3,d4,d2,d3,e2 d5,e4,d3,c4,d2,c3,e2 4 0 better:red:c3:1:0:
e3,a4,a3,c4,d3,c5,d2 e2,a4,d2,a3,d3,c3,e3,c5 2 -2 better:red:a3:1:0: worse:blue:a3:2:0:a4
d3,c1,d5,c2,d1,b2,f1,b5 e5,e2,e1,d2,c1,d5,c2,d1,b2,f1,b5 3 -3 better:blue:d2:2:0: worse:red:d2:2:0:e2
e4,c3,d4,b3,b4,a3,d4,a4,d5 b1,c4,b4,d4,a4,d5 1 -1 better:red:d4:1:0: worse:blue:d4:2:5:c4
c3,b3,c5,e3,b5,e4,b6 a3,c2,a5,c5,a6,b5,b6,a5,a6,a3,a2,e3,e2,e4 1 -5 better:red:c4,c5:1:0: worse:blue:c4,c5:2:0:c2
f5,e4,d5,c4,d6,c6,b6,e6 f4,e5,d4,c5,d6,c6,b6,e6 1 -1 better:red:d5:1:0: worse:blue:d5:2:0:e5
f6,d3,c6,d5,c5,b5,e5 f5,d3,b5,d6,c5,c6 1 -3 better:red:d6,c6:1:0: worse:blue:d6:2:0:d3
d5,c4,d3,c3,b3,c4,d3,e4,d6,e6 c5,c4,c3,e4,b3,e6 2 0 better:red:d4:1:0: worse:blue:d4:2:0:c4
c5,c3,d5,f3,d2,f2,b2 d5,f3,c5,b3,c4,b2,d4 2 0
f6,e6,c6,b6,c3 c2,e6,c6,b6 2 0 worse:red:d6,b6:2:0:e6 better:blue:d6:1:0:
e5,c2,b5,c1,d5,a1,d4 e4,b3,d4,b5,d5,a5,b5,a3,b3,c3,a3,c2 4 0 better:red:c5,b5:1:0: worse:blue:b5:2:0:b3
g6,c7,e6,a7,e2,a5,f2 g7,c7,g6,b7,e6,b2,e2,f2 1 -4
b4,d7,g4,c7,g6,b7,a6,c7,f6,f7 b7,d7,b6,c7,a6,g7,b6,g4,b4,f4 1 -1 better:blue:f4:1:0:
f4,e4,c4,b4,c2,b2,c5,c2,c6,c5,e6,d5 c3,e4,c2,d4,b2,d6,c2,e6 4 0 better:blue:d4:1:0: worse:red:d4:2:0:e4
e4,a6,c4,c6,f4,c3,f3 f5,a6,f3,c6,f4,c4 2 0 better:blue:c4:2:0: worse:red:c4:3:0:
a5,a1,b5,a5,b2,a2,c2,a1,c1,e1,b1,e3,e1,d3 a2,c2,a5,a2,b5,a5,b1,a1,e1,b1,e3,e1,d3 1 -1
e6,e2,g6,f2,g5,f5,d5 e5,g6,d5,f6,f5,f2,f4,e2 1 -5 worse:blue:g6,f6:2:5:g6 better:red:f6:1:0:
b2,d2,b4,d5,b3,f5,e3 f5,e5,d5,e3,d4,b3,b4 1 0 better:red:b3,b4:1:0:
d2,f3,d5,f5,b5,e5,b6 c2,f3,c3,d3,c4,d4,b4,c4,b6 1 -1 better:blue:d4:1:0:
f5,e5,c5,e6,c6,f6,e6,f2,e2,d2 f2,e5,b2,c5,b5,c6,d5,d6 1 -1 better:red:d5,c5:1:0: worse:blue:d5,c5:2:0:e5
b3,e4,f3,e5,f4,d5 e6,f4,e3,f2,e5,c2,d5,c3 1 0 better:red:c3,e3,f3:1:5: worse:blue:f3:2:0:f4
f1,g3,f8,g5,b8,b5,b7 e5,e7,e3,g7,g3,g6,g8,b6,b8,b7 5 0 better:blue:f7:1:5: worse:red:f7:2:0:e7
b7,c7,g7,e7,g2,e2,d2 b4,e6,c4,e7,c7,g7,c4,g2,d4,d2 1 -3 better:blue:e7:1:5: worse:red:e7:2:0:e6
a5,f4,d5,f3,b5,b3,b4 d6,c3,d5,c5,e5,c4,e4,b4,f4 3 0 better:red:c5,d5:1:5: worse:blue:c5:2:0:c3
e4,b2,g4,b8,g5,h8,h5 e8,b2,h8,b4,h5,f4 2 0 better:red:f4:1:0:
b5,e8,b2,b8,c2,b6,c6 c5,e8,b5,b8,b4,b2,c4,c2,c6 1 -1
b4,d6,f4,d3,f5 b3,f6,e3,f4,e4,f6,e3,d6,c3,d5 1 0 better:red:e4,f4:1:5: worse:blue:f4:2:0:f6
f4,c6,f6,e6,f7,e7,f1,f7,d1,f1,g1 g4,c6,f4,f6,f1,f5,d1,f7,g1,e7 1 -7
c4,d5,c2,d2,c3,f2,f3,f1 b2,f5,e2,f1,e3,f2,e2,c2,d2,c3 1 0 better:red:c3,c2:1:0:
b7,g6,b3,g3,b4,e3 d7,g6,b7,g3,b5,g4,e5,e4,e3,b4,e4,b3 1 0 better:blue:b6,b3:1:0:
d2,f3,d7,d3,c7,d6,f7,f6,f5 g7,d2,c7,d6,d7,d3,d6,g3,f6,g5,f5 1 -1 worse:blue:d4,d5:2:5:d2 better:red:d4,d5:1:5:
f6,a5,f2,a4,e2,a6,e5,d6,d5 a6,b1,f6,e1,f2,e6,f5,d6,d5,a6,d6,a4 5 -5
a7,f8,e7,f2,f7,h2,f4,h6,d4,e6,d5 a1,d7,d1,c7,g1,a7,g2,a4,f2,d4,f6,d5,e6 2 0 better:blue:c7:1:0: worse:red:c7:2:0:d7
b4,e8,b5,g8,a5,g4,a8,a4,c8 a4,f6,a5,f4,a8,b4,c8,b5 3 0 better:red:b5:1:0:
e2,d4,d2,d1,e2,f1,e6,f6 e6,b2,g6,f2,g1,f1,d1 1 -2 better:blue:d2:1:0: worse:red:d2:2:0:b2
f4,c2,b4,c6,b3,b6,e3 c1,d3,c6,e3,b6,e4,c6,b4 1 -1 better:red:c4,b4:1:0:
c4,f8,b4,f7,b6,g7,h6,g5,h5 c8,f8,c7,f7,g7,h7,g5,h6,h5,b6,h6,b4 1 -1 better:blue:b4:1:0:
a2,d1,f2,d4,f5,e4,e5 e6,d4,e4,d1,e3,d2,f3,b2 1 -3 better:red:b2:1:0:
c6,b6,c2,b3,b2,g3,e2,g5 e2,c6,b2,c3,b3,g3,c3,g5 1 -3 worse:red:c4:2:0:c6 better:blue:c4,c2:1:0:
e6,d2,e4,a2,f4,f2,f1,f4,f2,c4,f4,c5 c6,d2,e6,a2,e4,f2,f4,f1,c4,f4,c5 1 -3
e4,b4,e5,b2,e2,d2,e4,c2,h4,c4,h2 b4,e4,b2,e5,e2,e4,e1,h4,e4,h2 1 -3 worse:red:e5:2:0:e4 better:blue:e5:1:0:
d4,b5,a4,b1,b4,b5,b6,f5,b5,f2 f6,b5,f1,b6,c1,a6,c5,a4 1 0 better:red:c4,a4:1:5: worse:blue:a4:2:0:
d4,c2,f4,b2,b4,b5,b3,b4,f3 d3,f3,c3,f4,c2,b4,b2,b5 1 -3 better:blue:f4:1:0:
`;

export const DAILY_EVIDENCE: string = `
b2,b6,d2,c6 c6,b2,b6,d2 6 0 worse:red:c2,d2:2:0:b2 better:blue:c2,d2:1:0:
b4,g5,g4,c5,b4,c6,b6,c5,b5,g5,a5,g6 b6,g4,c6,d4,c4,d5,g4,g5,g6 1 -3 better:blue:c4,d4,f4:1:0: worse:red:f4,d4:2:0:g4
g4,f3,g2,f7,g7,h7,g3,b7,e3,b2 f4,f3,f2,g3,g2,g7,g3,h7,e3,b7,e4,b2 5 -3 better:red:g3,g2:1:0: worse:blue:g3:2:0:f3
a2,h1,a7,h8,f7,f8 d2,a1,d1,a7,a1,f7,a6,f8 3 -6 better:blue:b7,d7,e7:2:5: worse:red:b7,d7,e7:3:5:a1
e2,b6,f2,b2,f6,b5,a6,a5 f5,f2,f6,b2,a6,b5,a5 1 -1 worse:red:f2,b5:3:5:f2
b6,d2,f6,b2,f8,b8,e8 b8,d6,b2,f6,d2,f8,d6,e8 1 -3 better:blue:e8:3:0:
a5,e4,d5,d4,d2,c4,b2 c2,e5,d2,b5,d4,c5,c4 2 -6 better:blue:b5,c5,d5:1:0: worse:red:d5,c5,b5:2:0:e5
h6,f6,b6,e6,b3,c6,d3,h6,d4,h1,h4,g1 g1,f6,h1,h6,h4,b6,d4,b3,d3 10 -13 better:blue:g6,d6,c6:1:0: worse:red:g6:2:0:f6
e3,d2,e2,b2,d2,b6,d6 d3,d2,d6,e2,b6,b2,b3 1 -3 better:red:e2:1:0: worse:blue:e2:2:5:d2
e3,d2,c3,f2,c4 e2,d3,e4,c3,c4,d3,d4,d2,d3,f2 1 -7 better:red:c3:1:0: worse:blue:c3:2:0:d3
d3,b1,b3,b4,d3,b3,d5 d5,b1,d1,b4 2 -3 worse:red:b2,b3,b4:2:0:b1 better:blue:b3:1:5:
d5,b3,d4,b2,d6 e5,b3,f5,b4,f2,d4 3 0 better:red:d4:1:0:
g5,g6,e5,c6,e2,c2,g2 d5,g6,d6,e6,c6,e2,c2,g2 2 -1 worse:red:g5:1:0:g6
b4,a4,e4,f4,e5,f5,g5,e5,g1 g5,a4,g1 1 0
b5,d6,d5,b6,b5,b2 b1,d6,b5,d5 3 -1 better:red:d5:1:0: worse:blue:d5:2:0:d6
b4,b6,e4,b4,e5 b6,b4,b5,e4,b4,e5 4 -2 worse:blue:e4:2:0:b4 better:red:e4:1:0:
d2,b2,d4,e2,c4 e2,b3,d2,b4,d4,c4 1 -3
c5,f1,e5,f2,e6,d2,d6,d1,d7,d3,g7,d2,g6 d1,g4,c1,e4,c6,e6,d6,e7,c6,g7,c3,g6,d3 4 -3 better:red:e6:2:0: worse:blue:e6:3:0:g4
e3,f4,b3,c4,b8,c5 e4,f6,b4,b6,b3,b8,b5,b7,c5 3 0 better:red:b3,b8:2:5:
d2,f4,d5,g4,e5,g3,e6,c3,e5,c5,d5,b5,d7,b7,c7 g2,h6,d2,e6,d5,e5,b5,d5,b3,d7,f3,b7,f4 3 -3
a6,f4,g6,g4,g5,g6,d5,d6,d4 g8,f6,g4,c6,g5,d6,d5,d4 1 -1 better:blue:c6,e6:1:0: worse:red:e6:2:0:f6
h4,g4,f4,h4,f2,h2,d2,h4,d4,c4,d7,d4,c7 h1,g4,f1,c4,d1,d4,d7,d3,c7 5 -1 worse:blue:f4,c4:2:5:g4 better:red:f4:1:0:
h4,e4,c4,d4,c7,c4,d7 c7,e4,d7,h4 3 -3 worse:red:h4:2:0:e4
d6,b6,d2,g6,g2,g5,g3,f5,g4,f4,c4,e4,c3 g2,d3,d2,d5,d4,c5,e4 4 0 better:blue:d5,d4,d2:1:0: worse:red:d4,d5:2:0:d3
d3,c4,e3,e4,a3 d4,c3,d3,a3,e3,b3,e4 2 -4 worse:red:b3,a3:2:5:c3 better:blue:b3,a3:2:5:
c5,b6,c1,a6,f1,a4,f2 a6,b6,a5,b4,a4,c4,f4,c1,f2 3 -1 better:blue:c2:1:0:
f2,e5,f6,e7,b6,e5,b3 g6,b5,b6,b3,e6,g3,e7 2 -1 better:blue:f3,f6:1:5:
g2,g6,g5,g3,g4,f3,g2,f2,c2,e2,c3 c3,g6,c2,g3,f2,f3 1 -1 better:red:g5:1:0: worse:blue:g5:2:0:g6
e3,b3,d3,e3,c3,e5 e5,b3,e3,d3 1 -3 better:blue:d3:1:0: worse:red:d3:2:0:b3
h5,d2,a5,h2,a7 h1,d5,h5,a5,g5,a7 5 -3 better:blue:b5:1:0: worse:red:b5:2:0:d5
b3,e3,d3,f3,d2,f2,b2,f6,b7,g6 b4,e3,a4,b3,b4,b2,a4,d2,a1,d1,f1,c1,f6,f1,g6 6 -10 better:red:c3,d3:1:0: worse:blue:d3,c3:2:0:e3
f3,d4,e3,e4,e2 c4,d4,f4,d2,f3,e2 2 -3 worse:red:d3:2:0:d4
d2,f6,e2,f2,b2,e2,b6 b4,f6,b6,f2,b2,e2 2 0 better:blue:e2:1:0:
f1,c5,f3,d5,f2,c5,g2 g1,f1,g4,f4,d4,e4,d5 1 0 worse:blue:f3:2:0:f1 better:red:f3:1:0:
g7,f2,b7,b2,b5,f2,d5,f6 c4,f2,c2,b2,c5,b7,d5,f7,d4,f6 1 -10 better:red:c7,b7:1:0: worse:blue:c7:2:0:
e6,e4,b6,e3,b2 a6,e6,b6,d6,b2 4 -4 worse:red:e3,e4,e6:1:0:e6
d2,f6,d7,a6,a7,a5,d7,a6,d2,d6,c2 a2,d2,f2,d6,f7,a6,a7,a5 5 -3 worse:red:d6:2:0:d2 better:blue:d6:1:0:
b3,e3,b6,f3,f6,f5 c3,b2,c6,b7,f6,f7,f4 3 -3 better:red:b4,b5,b6:1:0: worse:blue:b4,b5,b6:2:5:b2
g4,c3,c4,c7,c5,d7,e5 c7,d5,c4,e5,e4 1 -2
b3,d4,a3,a4,a5,c4,b5,c2 b5,d3,a5,a3,a4,c3,c4,c2 1 -1 better:blue:a3:1:0: worse:red:a3:2:0:d3
f7,g6,f6,g7,f2,f7,h2,f2,h4 g7,f6,f7,f2,f1,h2,h1,h4 3 -1
g3,c8,d3,c4,d4,c5,d2,d5,c2 c2,c8,d2,c4,d4,e4,d3,e3 2 -1 better:red:e3:1:0:
b3,d4,b5 d3,b2,b3,b5,b4,a5,d4 1 -1 better:red:b5:1:0: worse:blue:b5:2:0:b2
b6,f6,e6,b6,e5,b7 b7,f6,b6,c6,e6,b6,e5 1 -1 better:red:c6,d6:1:0: worse:blue:d6,c6:2:0:f6
d3,f2,d6,f3,f6,a3,d6,a7,d7,b7,c7,b6 a3,d2,f3,d6,f6,d7,d6,b7,d7,b6 2 -6 better:red:d4,d5,d6:1:0: worse:blue:d4,d5,d6:2:0:d2
e6,f3,e1,f5,b1,d5,b2,d3,a2,d5,b2,b5,b6 d2,e5,e2,e3,d2,f3,d5,f5,b5,e5,b6,a5,b5,a2,a5,b2 2 -1 better:red:e4,e2:1:0: worse:blue:e4:2:0:e5
d4,f2,h4,b2,h3,d2,g3,d6,g6,a6,f6,a8 d2,f4,b2,e4,b1,e3,h1,h3,f1,g3,f6,g6,a6,f6,a8 1 -1 better:red:e4:1:0: worse:blue:e4:2:0:f4
d5,f5,d2,d5,d3,d4,e3 a5,f5,a3,b5,e3,b2,d3,d2 4 0 better:blue:d3,d2:1:5:
g3,c7,g2,c5,d2 d3,g7,d2,g2,e2,g7,e3,c7,c3,c6 2 -1 better:red:g2:1:0: worse:blue:g2:2:0:g7
b4,d2,b5 d4,b3,b4,b5,d4,d5,d2 5 -3 better:red:b5:1:0: worse:blue:b5:2:0:b3
a5,d5,a4,a5,a6 d5,a5,c5,a4,c6,a6 7 -3 better:red:a4:1:0: worse:blue:a4:2:0:a5
e1,c1,e3,c4 c4,e1,c1,e3 2 0 worse:blue:e2,e3:2:0:e1 better:red:e2,e3:1:0:
f6,d5,b6,b5,b2,b4,e2 b2,d6,b6,c6,e6,c5 3 -3 better:red:e6,c6:1:0: worse:blue:c6:2:0:d6
b5,d7,b7,a7,e7,b7,e4,b2,d4,c2 d5,d7,d4,a7,e4,a6,e7,b6,d7,b2,d2,c2 4 -4 better:blue:b6:1:0:
b8,b2,b3,b4,b7,e4,c7,e6 c8,b2,c7,b4,b7,e4,b4,e6 2 -4 better:red:b3:1:0: worse:blue:b3:2:0:b2
a4,a3,a5,a4,e5,a5,e1 a3,b4,a4,e4,a5,e1 2 -1 better:red:e2,e1:3:0: worse:blue:e2,e1:3:5:b4
d1,e1,d5,d1,c5 d4,d1,d5,d2,c5 3 0 worse:red:f1,e1,d1:1:0:d1
b2,e2,b6 e2,b2,e3,b6 2 0 worse:blue:b3,b6:2:0:b2 better:red:b3,b6:1:0:
c3,d3,e3,b3,e4,b2,c4,c2 c2,d4,b2,e4,b3,e3 1 -5 better:red:e3:1:0: worse:blue:e3:3:0:
e6,f4,e2,f6,c2,c6,c5 f6,g2,c6,e2,c4,e5,f4,f5 2 0 worse:blue:e2:2:0:g2
e4,d5,g4,g5,g2,b5,c2,b3 b7,d4,b3,g4,c3,g2,c2,d2,g2,c2,g5 3 -4 worse:red:e4:2:0:d4
d6,e5,d2,e3,f2,f3 e6,e5,e2,c5,d2,c3,d3,f3 1 -2 better:red:d5,d2:1:5: worse:blue:d5:2:0:e5
g8,a8,g3,a7,b3,f7,b4,f2,b2 f8,b7,f3,g7,b3,g3,b4,b3,b2,f3,f2,f7,f1,a7,f7,a8 2 0 better:blue:g3:1:0:
h6,b3,f6,b4,f4,c4,e4,c6 a3,f3,a4,f6,c4,g6,c6 3 -3 better:blue:g6:1:0: worse:red:g6:3:0:f3
b3,b5,e3,b4 b5,d5,b3,d3,e3 3 -1 better:blue:d3,e3:1:5: worse:red:d3:2:0:d5
g7,e5,g4,d5,d4,d6,f4,b6,f3 b6,e5,d6,g5,d4,f5,f4,f3 3 -1 better:red:g5:1:0: worse:blue:g5:2:5:e5
f6,g6,d6,c6,d3,c3,b3 f5,g7,f2,e7,b2,e6,b3 3 0 better:red:e6:1:0:
e7,h2,g7,c2,b7,c8,b8 f8,h7,f2,c7,c2,b7,c8,b8 4 0 worse:red:g7,d7:2:0:h7 better:blue:d7:2:0:
e2,f4,e3,f6,e2,a6,b2,a3,b3 b3,f4,b2,e4,e2,e3 3 -2 better:red:e3:1:0: worse:blue:e3:3:5:f4
b6,e1,b2,e2,f2,c2,f5,c5,d5 f2,b1,e2,b5,f2,d5 2 -1 better:red:b3,b2:1:0: worse:blue:b3:2:0:b1
a5,d6,h5,h6,h2,f6,h4,f4 d3,d5,d6,b5,h6,f5,h2,f4 3 -3 better:red:b5:1:0: worse:blue:b5:2:0:d5
f6,a6,f1,g6,g1 a6,f6,g6,f1,g1 2 0 worse:red:f1:2:0:f6 better:blue:f1:1:0:
d2,e2,b2,e7,b6,b7,c6,b8,b6,b1,b5,h1,b1,h2 d3,e2,b3,b2,b6,b8,c6,b1,b6,h1,b1,h2 4 -6 better:blue:c2,b2:1:0: worse:red:c2,b2:2:5:e2
e8,g7,c8,g6,c7,b6,b7 e6,g7,e8,g6,c8,b6,c7,b7 1 -3
c4,c6,c3,c5,e3 b4,c6,a4,c5,a2,c3,e2,e3 1 -1 better:red:c3:1:0: worse:blue:c3:3:5:c6
b4,d2,c4,d1,a4,b1,a7,b7 a2,d2,a7,d4,b7,c4 1 0 better:blue:c4:1:0:
d1,g5,d2,f5,c2,f6,c5 e1,d1,e5,d2,f5,c2,f6,c5 1 -3 worse:blue:d1:1:0:d1
c5,b5,c4,b4,d4 c3,b5,c2,d5,a2,d4 3 -4 worse:red:c5,b5:1:0:b5
c2,e5,b2,e2,d2,e4,c2,f4 e5,e2,e4,a2,f4 1 -6 better:red:b2:1:0: worse:blue:b2:2:0:e2
c2,b7,c5,a7,c3,a3,f3,g3,f4,d3,f3,d5,d3,e5,d5,e7 g3,c6,f3,c4,f4,d4,f2,c4,a2,c7,a7,b7,a6,b6,e6,a6,e7 3 -6 better:blue:c4,c5:1:5: worse:red:c5,c4:2:0:c6
a5,d5,e5,a5,b5,a4,b4,a5,b5,e5,a5,e4 a4,d5,b4,b5,b6,e5,e6,e4 1 -1 better:red:b5,c5:1:0: worse:blue:c5,b5:2:5:d5
c3,d3,e3,c3,e2,c2,b2 b2,d3,c2,e3,e2 1 -1 worse:red:e3:2:0:d3
g3,f6,f3,a6,f2,a2,e2 a6,g7,a2,g3,f2,f3 2 0 better:red:f3:1:0:
f1,d7,f7,d4,c7,e4,c6,b4 b4,c7,e4,f7,e2,f2 1 -3 better:red:f2,f5:1:5:
c2,c4,c5,c2,c4,b2 a2,c4,c2,c5 1 -5 better:red:c5:1:0: worse:blue:c5:2:0:c4
d7,h3,b7,g3,b3,g5,e3,e5 g5,h3,g8,g3,c8,g8,c7,b8,b7,b5 4 0 better:red:b5:2:0: worse:blue:b5:3:0:h3
c3,c7,c5,c8,f5,d8,f8,c8,f7,c3,e7,b3 a3,c7,e3,c5,e7,f5,f7,f8,f6,f5,c6,c5,c8,c4,d8 3 -3 better:red:d5,f5:2:0: worse:blue:f5:3:0:c7
c4,b2,c7,d2,a7,d6,a6,g6 a7,c2,c7,c5,c6,d5,h6,d2,h2,b2 1 -1 better:blue:c5,c7:1:0: worse:red:c5:2:0:c2
e5,c5,h5,a5,h4,d5,h8,g5,c8,g4,c7,g5,b7,a5,b6,a6 g4,c5,g5,d5,a5,d8,a6,c8 4 0 better:blue:c8:3:0:
e3,a7,e5,a5,c5,b5,c3,b3,f3 g3,c7,e3,c5,e5,a5,d5,a7 1 -4
f5,e2,a5,e4,a3,b4,b3 a4,e2,a5,e5,d5,b5,c5,b3 1 -1 worse:blue:e3,e5:2:0:e2 better:red:e5,d5:1:0:
d3,d4,e3 d4,b3,d3,e3 3 0 better:blue:e3:1:0: worse:red:e3:2:5:b3
f6,g4,d6,f4,d4,f5,b4 f3,g6,f2,d6,b2,d4,b4 3 -4 better:red:e6:1:0: worse:blue:e6:2:0:g6
d6,e5,d3,e3,d5,c3,f5,c2,a5,b2 c5,d5,e5,d3,e3,d5,c3,f5,c2,a5,b2 4 -2 better:red:d4,d3:1:0: worse:blue:d4,d3:2:0:d5
c2,b5,c4,b4,e4,b2,c4,d2 d2,b5,c2,b4,c4,e4 3 -1
h4,c5,d4,d5,d2 d4,d2,h4 1 -9
d2,e6,d6,e5,b6,e2,b2,h2 h2,b4,d2,e4,e2,e5 1 -3 better:red:d4:1:0:
d4,f7,d3,g7,d7,g8,a7 f4,d6,f7,d3,g7,d7,g8,a7 1 0 better:red:d3:1:0: worse:blue:d3:2:0:d6
b4,c1,b7,c3,a7 a7,b1,b7,b5,b2,b4,c2 2 -4 better:blue:b5:1:0: worse:red:b5:2:0:b1
g7,e5,b7,e4,b4,c4,e4,c5,e1,c4,e2,d4,f2 e1,e4,g1,b4,g7,b7,a7,b4,a5,c4,c5,e4,c4,e5,d4,e2,d2,f2 5 -13 worse:blue:e4,b6:3:0:e4
b5,g7,d5,c7,h5,c8,h7,e8,e7,e4,b7,b4,b6 b7,c7,h7,c8,h5,c4,e5,e4 2 -1 better:blue:c5:1:0: worse:red:c5:3:5:c7
e5,c5,e4,c3,e8,c6,h8,h6,h7,e6,h6,e2,e6,g2 f5,e5,f4,e4,f6,e7,h6,e3,h8,c3,e8,d3,e2,d2,g2 2 0 better:red:e4:1:0: worse:blue:e4:3:0:e5
e4,d4,a4,d2,a7,e2,d7 a7,d4,a4,b4,a2,d4,d2 4 0 better:blue:c4,b4:1:0: worse:red:c4,b4:2:0:d4
g6,g5,b6,h5,b5,h2,e5,g2 g5,g6,h5,b6,h2,b5,g2,e5 3 -7 worse:blue:f6,d6,c6:2:5:g6 better:red:f6,d6,c6:1:5:
c1,f6,c6,f4,c5,e4,b5,e2,b2 e4,f6,e2,c6,b2,c1,b5 1 -2 better:red:c4,c6:1:5: worse:blue:c6:2:0:f6
e6,a8,e8,a7,e3 a6,e4,e6,e3,e8 3 -1 better:blue:e3:2:0: worse:red:e3:2:0:e4
b4,f6,f4,f2,f5,d2,b5,d6,b6,a6 b5,f6,e5,f2,e2,d2,e6,d4,a6,c4 1 -5 better:blue:c4,e4,f4:1:5: worse:red:f4:2:0:f6
c2,b3,c3,b2,c5,d2,e5,c2,e3 d2,b3,c2,c3,c5,e3,e5,e4 2 -1 better:blue:c3:1:0: worse:red:c3:2:0:b3
f3,b4,f2,d4,f5,d5,e5 d3,f6,f3,f2,d3,e2,d5,e4,e5,b4 1 -1 better:blue:f2:1:0: worse:red:f2:2:0:f6
b4,f6,b2,d6,b5,d5,a5 f4,b2,f3,b5,f6,a5,e6 1 -4 better:red:b3:1:0: worse:blue:b3:2:5:b2
d2,e3,b2,f3,f2,f5,b2,d5,b4,e5,c4 f3,e2,f2,b2,f5,b4,d5,c4 1 -1 better:blue:c2:1:0: worse:red:c2:2:5:e2
b4,b2,f4,f2,c4,f4,c3 b5,b4,b2,f4,f2,c4,f4,c3 1 -1 worse:red:c4,e4:2:0:b4 better:blue:c4,e4:1:0:
c5,e5,c3,d5,d3,c5,d2,c2,d1,e2,e1 c2,d5,c3,d1,c5,e1,e5 10 0 worse:blue:c5:1:0:d5
b4,b2,d4,b4,d3 b2,b4,b1,d4,b4,d3 5 -9 worse:blue:c4:2:0:b4 better:red:c4:1:0:
e4,b6,b4,b5,g4,b6,g7,f6,f7 e3,b6,d3,b4,d6 4 -4 better:blue:d4,b4:1:0: worse:red:b4:2:0:b6
c1,e2,c4,e4,d4 d5,c1,d4,c2,c4,e2 2 -1 worse:blue:c1:1:0:c1
f2,e5,c2,b5,d2,b4 c2,f2,d2,f5,d5,b5,c5,b4 1 -5 worse:red:f2:1:0:f2
b3,g6,b7,d6,a7 g3,b5,g6,b7,d6,a7 5 -1 better:red:b6:1:0: worse:blue:b6:2:0:b5
f6,c2,f3,g2,f7,g7,c7 e6,c7,e2,c3,d2,g3,g2,g7,f2,d7 1 -6 worse:red:f3,g3:3:5: better:blue:f3:1:0:
f8,h2,c8,h7,e8,g7 h7,f2,h2,e2,f2,e8,f8,c8 1 -1 better:red:c8:1:0: worse:blue:c8:2:0:
b5,c3,e5,e3,e2 b2,b3,b1,d3,e1,d5,e5,b5 4 -15 worse:red:d3,c3,b3:1:0:b3
h7,d5,c7,b5,c3,b7,b3,a7,b8,h7,b7,h3,h7,e3 e3,d7,h3,f7,h8,b7,d8,b4,d4,c4,b4,c3,b8 6 -10 better:red:f7,e7,c7:1:10: worse:blue:e7,f7:2:0:d7
b4,b3,e4,d3,e5,d5,f5 b5,d6,b6,d4,d6,e4,d3,e5,c3,f5 1 -2 better:blue:d4,e4:1:5: worse:red:d4:2:0:d6
d3,f4,f3,e4,b3,e5,b2,e3,b4 d4,f4,d5,f3,e5,f1,e1,b1,e3,b4,f3,b3,c3 3 -3 better:red:f3:1:0: worse:blue:f3:2:0:f4
b4,d4,b2,d2,e2,d3,e4 e4,b4,e2,b2,d2 2 0 worse:red:b3,b2:2:0:b4 better:blue:b3,b2:1:0:
b3,b4,e3,b5,e5,a5,d5 b4,c4,e4,c3,e3,c5,e5,d5,a5 1 0 worse:red:c3:2:0:c4
e6,c3,d6,e3 e1,d2,e6,d6 1 -1 better:blue:d6:1:0: worse:red:d6:2:0:d2
f1,g1,b1,c1,b6,c6 f2,g1,f7,b1,c7,b6,c6 4 -3 worse:blue:g5,b5:3:0:g1
f6,g6,f2,c6,d2,c3,d3,b3,c3,b2,b3,b6 b6,f6,b2,f2,b3,d2,c3,f2,c6,f6,g6 4 0 worse:blue:f3:2:0:f6 better:red:f3:1:0:
g7,g3,b7,b3,e7,b2,e2 d3,g7,b3,b7,b2,b5,e2,e5 1 -15 worse:blue:f7,d7,c7,b7:2:5:g7 better:red:f7,d7,c7,b7:1:5:
c4,b3,c3,b4,b3,b1,b2,c1,e2,c3,c2,a3,c4,a5 a4,b1,a3,d1,c3,d2,a3,e2,a5 4 -1 worse:blue:d2:3:0:b1 better:red:d2:2:0:
e6,d7,e5,b7,f5,e7,f4,e6,g4,e3,g2,e6,f2,g6,f6,b6 g6,d5,b6,f5,b7,f3,f7,e3,f4,g3,g4,g2 3 0 worse:red:e5,f5:2:0:d5 better:blue:e5:1:0:
f5,c5,f4,e5,f2,e2,f5,d2,d5,e2,d6,e5,c6,c5,c4 c4,f5,c6,f2,d6,d2 5 -3 worse:blue:f4,f2:2:5:f5 better:red:f4:1:0:
d2,e2,d1,e3,d3,e5,e3,f5 e3,d2,d3,d1,e3,e1,e5,e2,f5 1 -5 better:blue:d1:1:0: worse:red:d1:2:0:d2
h6,h4,h3,e4,h4,e3 e1,h4,g1,h3 1 -1 better:blue:h3:1:0: worse:red:h3:2:0:h4
e3,e6,e5,e2,b5,b2 d3,c2,e3,e2,e5,a2,b5 2 -2 worse:red:c5,c2,e2:2:0:c2
c7,c6,g7,c5,g3,d5,d3 g7,c6,c7,c5,e7,d5,e3,d3 2 -2
e1,f2,d1,f3,d3,e3,d1,e1,d2,e6,d6,e1,d1,c1 f3,f2,c3,e2,c1,e6,e1,d6 1 -2 worse:blue:f2,e2:2:0:f2
e3,c4,b3,c3,f3,b3,f1 f1,b3,e1,b4,e4,c4 2 0 worse:blue:b3,c4:3:0:b3
b3,b5,f3,a5,a3,a4,d3,d4,d7,d3,f7 a5,b3,a3,g3,d3,g7,d7,f7 1 -1 worse:blue:f3:2:0:b3 better:red:f3:1:0:
d6,a6,d4,b6 a6,d3,d6,d5 3 -3 better:blue:d5,d4:1:0: worse:red:d4,d5:2:0:d3
d2,d7,b2,a7,b4 a7,d2,a4,b2,b4 1 -1 worse:blue:b2:2:0:d2 better:red:b2:1:0:
h5,h6,d5,g6,a5,g7,a7,g5,b7,d5,b3,d3 a5,h6,a7,h5,b7,d5,b3,d3 5 -1 worse:blue:h5,h6:1:0:h6
f2,c2,f6,f2,e6 c2,f2,b2,f6,f2,e6 3 -1 worse:blue:e2:1:0:f2
f4,b3,b4,b6,b3,a6,e3 d1,c3,e1,c4,e4,b4,f4,b6 1 -7 better:blue:c4:1:0: worse:red:c4:2:0:c3
e4,c6,e1,h6,h1,h3,e1,g3,e7,g6,c7 h4,a7,h6,e7,h1,e2,h3,e6,g3,c6 2 0 better:red:e2:1:0: worse:blue:e2:3:5:
d2,a4,d3,b4,d2,b5,e2 e2,d5,d2,d3,d5,b3,b5,b4 1 0 better:blue:d3:1:0: worse:red:d3:2:0:d5
c8,g7,c4,g3,b4,d3,b2,f3,f2,f6,f1,e6 e6,c7,g6,c4,g4,d4,b4,d2,b3 13 -6 better:red:c6,c5:1:0: worse:blue:c6,c5:2:0:c7
g3,a3,c3,d3,c2,d4,g2 g2,a3,c2,f3,d2,d3,d4 5 -1 better:blue:f3:1:0: worse:red:f3:2:0:a3
e7,c2,e3,c8,h3 g3,b4,h3,c4,e3,e4,e5,c4,c5,c8 4 -1 better:blue:e4,e3:1:0: worse:red:e4:3:5:b4
g5,g6,c5,c6,c7,e6,e7,g6,e6,g1 g1,f5,g5,c5,e5,c7,e7 4 0
d4,f1,b4,f8,b3,b8,h3,d8,h2 a6,h3,b6,c3,b8,c4,e8 2 -1 better:red:c4:1:0: worse:blue:c4:3:0:h3
f7,a7,f2,a4,g2,c4,b2 a7,f7,a5,f2,a4,g2,c4,b2 2 -2 worse:blue:f4,f2:2:0:f7 better:red:f4,f2:1:0:
b5,d5,g5,a5,g1,e5,g3,e3,f3 b4,g4,b5,g1,d5,g3,a5,f3 1 -1
g6,b4,g2,b5,g4,f5,f4 b1,g5,b5,g2,f5,g4,f4 7 -3 better:blue:g3,g2:1:0: worse:red:g3,g2:2:0:g5
f5,g6,f1,d6,f2,d4,g2,e4,g3 g6,f6,e6,f1,e2,f2,g2,f3,g3,f4,f3,d4 4 -2 better:blue:f4,f1:1:0: worse:red:f4,f1:2:0:f6
f2,b7,b2,b3,e2,b5,e3,d5,g3,c5,g2,c2,h2,b2,h1 e3,b7,g3,b2,g2,b5,h2,d5,h1 7 -1 better:blue:b2:1:0: worse:red:b2:2:0:b7
a6,c7,d6,c8,d8,c6,d6,a6,c6,a7 a7,c7,a6,c8,d6,d8 1 -1
c5,g8,c4,g5,c6,d5,d6,b5,b6,b2,b5,c2 e5,g8,c5,g5,c4,d5,b4,d6,b6,d2,b2,c2 1 -5
d6,d5,d4,d7,d6,f7,c6,g7,d6,g2,d2,f2,e2,f1 a6,d5,a7,d2,g7,f2,g1,f1 3 -1 better:red:d4:1:0: worse:blue:d4:2:0:d5
d1,b7,d5,b3,a5,f3,a7,f5 g3,a7,d3,a4,d2,b4,d3,b3,f3,b4,f5,d4 2 0 better:red:d2,d4:1:0:
h6,f6,h2,f4 h1,h6,h4,f6,f4 3 -1 worse:red:f6,h6:1:0:h6
b8,c8,b2,c3,c2,f3,c3,e3,b3,e2,b7,h2,g7,h8,g8 d8,b8,c8,b2,c3,c2,f3,c3,e3,b3,e2,b7,h2,g7,h8,g8 9 -1 worse:blue:b5,b3,b2:2:0:b8 better:red:b5,b3,b2:1:0:
b5,c5,b6,f5,b4,f1,b5,f7,a5,a7 a5,c6,a7,b6,a5,b3,f5,f3,f1 5 0 better:red:b6:1:0: worse:blue:b6:2:0:c6
b4,b3,g4,f3,g8,f2,e8 b3,b4,f3,g4,f4,g8,g4,e8 6 -8 better:red:e4,g4:1:0: worse:blue:e4,g4:2:5:b4
f4,b6,h4,b7,h5,e7,h3,e8 b7,c4,b5,h4,h5,h3,e5,g3,e8 1 0 better:blue:h4:1:0: worse:red:h4:2:0:c4
f2,b8,f7,b7,a7,c7,a3,a7,c3 e2,h7,f2,b7,f8,b8,c8,b7,c7,a7,b7,a3,a7,c3 1 -5 worse:red:f7,c7:2:5:h7 better:blue:f7:1:0:
f4,c4,f3,g4,f7,g5,f5,h5,f4,h8,d4,c8,d3,c7 g4,c3,f4,f3,f7,f5,h7,h5,h8,h6,c8,h8,c7 1 0 better:red:f3:1:0: worse:blue:f3:2:5:c3
d6,g6,d4,g3,d7,g6,c7 c7,d6,d7,d4,d6,d3,g6,g3 7 -6 better:red:d5,d4:1:0: worse:blue:d5,d4:2:0:d6
d2,c4,d5,b4,d2,b5,e2 e2,c4,d2,d4,d5,b4,b5 2 0 better:blue:d4:1:0: worse:red:d4:2:0:c4
e5,f5,e7,a5,e2,a3,b2,b3 f5,e5,g5,e7,g2,e2,b2,d2,b3 2 0 better:red:e7:1:0: worse:blue:e7:2:0:e5
a8,b6,a7,b7,a2,a7,b2,a1,b1,h1,a1,h3 b6,a6,c6,a2,c3,b2,h3 1 -3 worse:blue:c6,b2:3:0:a6
d5,a2,d2,c2,a2,c1,a5,c5,a2,a5,f2 a5,a2,d5,f2 2 -3 worse:blue:c2,d2,f2:2:0:a2 better:red:d2:1:0:
h7,c8,h4,c4,f4,b4,f1 e4,g6,f4,c6,f1,c7 3 0 worse:red:g7:1:0:g6
f6,d3,f1,d4,b1,d3,b5,b3,c5 b1,f3,d1,f4,d4,f2,d3,f6,b3,c6,b5,c5 2 0 better:red:f4:1:0: worse:blue:f4:2:0:f3
f5,e3,d5 f2,f5,e2,d5 3 -1 worse:blue:f5:1:5:f5
b2,a5,d2,a3,d4,b3 b3,d5,b2,d2,c2 2 -2 worse:red:d4,d3,d2:2:0:d5 better:blue:c2,d2:1:0:
f5,e2,c5,e8,c8,h8,c7,h2,a7 f8,e2,c8,e7,c7,h7,a7,h2 2 -6 worse:red:e5,e7:2:0:e2 better:blue:e5:1:0:
d7,e6,d2,f6,g2,f1,e2,e1,d2,f1,d7,f7,h7 h7,d6,f7,d2,f1,g2,e1 2 0 better:blue:d5,d2:1:5: worse:red:d5,d2:2:5:d6
f2,c2,e2,d2,e3,d1,e1,d2,e3,f2,f3 c2,f6,c5,f2,c2,f3,d2,e3,d1,e1 4 0 better:blue:e3:2:0:
f5,a5,h5,a8,h3,e8,d3,e2,d2 d2,a5,e2,a8,e5,e8,h5,e3,h3,d3 2 -2 better:blue:g5,d3:3:0:
b3,d4,d3,b4,d5,b5 b5,d4,b3,d3,c3,d5 1 0 better:blue:c3,d3:1:0: worse:red:d3:2:0:d4
b7,b6,b4,a6,b7,a7,b6,d7,b7,a7,b6,d7,b7,a7,b6,d7,b7,a7,b6,a2,b2,a3,b3,d3,b7,d1,h7,h1 h7,b6,b7,b4,a7,b2,a3,d2,d3,d1,d2,h1 9 -5 better:red:b5,b4:1:0: worse:blue:b5,b4:2:0:b6
c5,b5,c2,c5,d2 c2,b5,d2 5 0 worse:red:d5,c5,b5:1:0:b5
f6,b5,f3,b3,c3,b5,b3,e5 c5,f5,b5,f3,b3,c3 7 -5 better:red:f4,f3:1:0: worse:blue:f4,f3:2:0:f5
d2,b2,c2,b3,c5 c5,b2,c2,d2 1 -2 worse:red:d2:2:0:b2
c6,c5,c7,c4,b7,c7,d7,c6,d6,g6,c6,g1 d6,c5,d7,c7,a7,c4,a5,c5,g5,b5,g1 2 0 better:red:c7:1:0: worse:blue:c7:2:0:c5
f4,c6,f1,d6,b1,a6,b2 b4,c6,f4,a6,f2,a2,f6,b2,d6 4 0
e1,h4,g1,g4,e1,h4,e6,h7,c6,c7,c8,b7,b8,b6 g3,h1,g1,e1,g4,e6,g3,b6,g2,c6,a2,c8 1 -1 better:red:f1,g1:1:0: worse:blue:f1:2:0:h1
c4,c2,e4,e2 e2,c4,d2,e4 2 -2 worse:red:d4,e4:2:0:c4 better:blue:d4,e4:1:0:
a6,c5,a8,e5 f6,a6,f5,a8,e5 1 0 worse:red:a7,a8:2:0:a6 better:blue:a7,a8:1:0:
b6,h6,c6,f6,c4,f2,d4,g2,d3,f2,d4,f7,e4,e7 h2,h6,h3,c6,f3,c4,f7,d4,e7,d3 2 -2 better:red:c6:1:0: worse:blue:c6:2:0:h6
c2,d3,c6,d2,b6,b2,b5 d2,c3,b2,c6,b6 2 -2 better:blue:c4,c5,c6:1:5: worse:red:c4,c5,c6:2:5:c3
e3,d3,e6,e3,b6,e6,b5 d3,d2,e3,a2,e6,a5,b6,b5 1 -1
f4,c4,b4,e4,b3,e2,b5 f3,c4,f2,e4,b2,e3,b5 1 -6 better:red:e4,d4:1:0: worse:blue:d4,e4:2:0:c4
e6,c6,g6,e6,g4,e5,f4 e5,c6,e6,g6,e4,g4,f4 1 0
c4,a2,g4,c2,g1 c1,a4,c4,g4,b4,g1 1 -3 better:red:f4:1:0: worse:blue:f4:2:0:a4
e4,e6,e2,e3,g2,c3,g4,c8,f4,d8 g4,g2,e4,e2,e8,e3,c8,d3 9 0 worse:blue:f2,e2:2:5:g2 better:red:e2:1:0:
b5,d2,d5,d6,d4,a6,e4 b6,d2,d6,d5,d4,d6,f4,a6 1 -1 worse:red:d4,d5:2:0:d2 better:blue:d5:1:0:
e3,a3,c3,a6,c6,f6,c3,f4,e3,e4 e4,a3,e3,c3,a3,c6,a6,e6 1 -5 worse:red:b3,c4:3:5:a3
b7,e6,b4,e4,g4,c4,g2,c2,b2,g2,b8,g1 g1,b6,g2,b4,c2,f4,b2,e4,b8,e5 3 -3 better:blue:b5,b4:1:5: worse:red:b5,b4:2:5:b6
e3,e2,e6,b2,b6,b3,b5,f3 f3,e2,e3,e6,d3,b6,d2,b5,b2 3 -3 better:blue:c6,b6:2:5: worse:red:c6,b6:3:5:e2
b6,c5,b5,f5,d5,f2,d3,d2,c3 b4,b6,b5,c6,f5,d6,f2,d3,d2,c3 1 -1 worse:red:b6:1:0:b6
d6,c6,f6,d6,f8,d8,g8,d4,g5,h4,h5 d8,c6,g8,g6,g5,g7,h5 3 -1 better:blue:f6:1:0: worse:red:f6:2:0:c6
h6,g6,h1,g8,g1,h8,g4,h3,g3,f3,h3,f2,h8,d2,c8 c6,h6,g6,h1,g8,g1,h8,g4,h3,g3,f3,h3,f2,h8,d2,c8 8 -8 worse:red:h4,h1:2:0:h6 better:blue:h4,h1:1:0:
b3,g3,b7,g7,b6,f7,d6,f5,d2,e5,e2 g7,b3,b7,b5,c7,b2,c6,g2,c7,g6,f7,f6 3 -2 worse:red:b4,b5:2:0:b3 better:blue:b4,b5,b7:1:5:
b7,d7,b2,d6,d2,d7,b2,b7,b5,a7,c5 d6,b7,d7,b2,e7,a2,e2,b2,a2,b5,a5,c5 4 -2 worse:blue:b5,b4:2:0:b7 better:red:b5,b4:1:0:
f6,b6,f2,b3,e2 b2,f6,f2,f3 1 0 worse:blue:f5,f3:2:0:f6 better:red:f5,f3,f2:1:0:
b7,f3,g7,c3,f7,c5,f8 c5,f3,c3,h3,e3,h7,e7,g7,f7,g8,f8 2 -2 better:blue:e7,g7:1:5:
f8,d8,f1,d2,f6,d5,a6,a5,a4 d1,h3,d5,f3,a5,f6,d5,a6,d1,a4,f1 1 0 better:red:f6,f3:1:0: worse:blue:f3:2:0:h3
b6,e5,b3,c5 b1,b6,d1,c6,d5,c5 1 -4 worse:blue:b6:1:0:b6
c3,c6,c5,d6,e5,d3 d3,c6,d5,c4,e5 1 -1 better:red:c4,c5:1:0: worse:blue:c5,c4:2:0:c6
d7,b2,g7,f2,c7,f6,c6,e6,c7,e7,b7 d6,a5,e6,a7,e7,g7,f7,g6,f2,c6,c2 6 0 better:blue:e7,f7,g7:1:0:
f4,g4,f6,g2,f1,g3,d1,d3,d5 g4,f4,g2,f2,g3,f6,d3,f4,d5 8 -8 worse:red:f3,f2:2:0:f4 better:blue:f3,f2:2:0:
c5,d8,g5,d3,g7,h3,h7 d7,d5,d8,g5,d3,g7,h3,h7 1 -1 better:red:g5:1:0: worse:blue:g5:2:0:d5
b3,c2,d3,b2,d4,b4 b4,c2,b3,d2,d3,d4 1 -1 worse:red:c2,d4:3:5:c2
a4,b3,a5,b7,a4,b5,f4,g5,f7,d5,f6,d7,d6,a7 f7,a4,f6,a5,g6,b5,b6,b3,b7,b2,a7,b4,d7,g4,d5,g5 3 0 worse:red:a4:1:0:a4
d7,g7,a7,d7,c7,d2,c2,g2 g2,g7,d2,a7 2 -4 better:blue:a7:1:0: worse:red:a7:2:0:g7
f4,f2,b4,f4,b6 b6,f2,b2,f4 1 -4 worse:blue:f3,f4:2:0:f2
d3,d2,d6,b2,c6,b7,c4,b2,b4,f2,b2,f4 e3,d2,e2,d5,b2,c5,b7,c6,c7,c4,g7,b4,g4,b2,f4 6 -6 better:red:d4,d5:1:0: worse:blue:d4,d5:2:5:d2
b4,b2,b3,e2 a4,b2,b4,b3,c4,b2,c5,e2 2 -1 better:red:b3:1:0: worse:blue:b3:2:0:b2
a6,b4,f6,b2,f2 a4,b4,a3,b2,f3,f2 1 -4 worse:red:b4,f2:3:0:b4
d5,c3,d1,c4,b1,d4,b2 c5,d3,c3,d1,c2,d2,b2 1 0 better:red:d2:1:0: worse:blue:d2:2:0:d3
c2,e5,c6,e6,b6,e3 e6,c5,e5,c6,b5,b6 2 0 better:red:c6:1:0: worse:blue:c6:2:0:c5
e5,a7,c5,e7,c6,e4,d6,g4 e7,a5,d7,c5,e7,a5,d7,a7,d4,d7,g4 1 -3 better:blue:c5:1:0: worse:red:c5:2:0:a5
d3,d2,f3,d4,f2,e4,f3,e6,e3,b6,e6,b5 d1,c3,d3,f3,d4,f2,e4,f3,e6,e3,b6,e6,b5 4 -2 better:red:f3:1:0: worse:blue:f3:2:0:c3
h5,h7,h3,h1,f3,h2,f6 g5,h7,f5,h1,f6 3 -5 worse:blue:h6,h4,h3,h1:2:5:h7 better:red:h4,h3:1:0:
e4,d3,e6,d2,a6,c2,a8 d1,e3,e1,e8,e6,a8,d6 1 -1 better:blue:e5:1:0: worse:red:e5:2:0:e3
a4,d2,c4,b2,c3,b7,g3,c7,g4 a7,d4,c7,c4,b7,c1,b3,g1,g3,g4,b3,g3,b2 1 -1 better:red:c4:1:0: worse:blue:c4:2:0:d4
e6,e1,e4,d1,e5,f1,f5 a5,e4,f5,e1,e5,d1,e1,f1 2 -1 worse:blue:e4,e1:2:5:e4
g1,g3,g7,g4,b7,a4,b6,a8,b8 d4,g3,g4,g7,a4,b7,a6,b6,a8,b8 2 -2 better:blue:g4,g6:1:5: worse:red:g6:2:5:g3
c5,b5,e5 c3,b5,c5,e5 4 -2 better:red:e5:1:0: worse:blue:e5:2:0:b5
e5,d4,e2,d6,b2,d2,b5,f2 d5,e4,d2,e2,b2,f2,b5 2 0 better:red:e3,e2:1:0: worse:blue:e3,e2:2:0:e4
d6,e3,d1,e4,d2,f4,f2,f6,b2 c6,e3,d6,d3,d1,d4,d2,f4,f2,f6,b2 3 -1 better:blue:d3,d1:1:0: worse:red:d3:2:0:e3
e2,d5,c2,d3,c4,f3,e4,f5,e5 e5,d2,f5,c2,f3,c4 1 -1 better:blue:c2:1:0: worse:red:c2:2:5:d2
f4,h4,c4,f4,c6,f2,d6,f5,c6,h5 f1,h4,h1,c4,h5,c6,g5,d6 1 -7 better:red:c5,c6:2:0: worse:blue:c5,c6:3:0:h4
e5,b2,e2,b6,d2,d6,f2,d5,f1 d5,b2,d6,e2,e6,e3,e2,f3,f2,f1 4 0 worse:blue:d2,e2:2:0:b2 better:red:e4,e3,e2:1:0:
c4,f5,c5,d5,c4,d6,b4,d4,b3 b4,f5,b2,c5,b4,d5,d4,d6 3 -7 worse:blue:e5,d5,c5:2:0:f5 better:red:c5:1:0:
b3,b2,c3,e2,e3,d2,a3 b4,b3,b2,c3,e2,e3,d2,a3 2 -6 worse:red:c3:2:0:b3 better:blue:c3:1:0:
g3,e3,h3,g3,h1,g2 g1,e3,h1,h3 4 0 better:blue:h3:1:0: worse:red:h3:2:0:e3
e5,e2,a5,e4,a2,a4,b2 e2,e5,e3,a5,e4,a2,a4,b2 3 -9 worse:red:d5,b5:2:0:e5 better:blue:d5,b5:1:0:
e2,d7,e5,c7,e4,c4,e2,e4,d2 d2,d4,f2,e4,f7,c4,d7,c5,d5,e5 2 0 better:red:e4,e5:1:0: worse:blue:e4:2:0:d4
h3,f2,g3,g2,g8 d4,f2,g4,g2,g8,g3,g7,h3 1 0
b2,d4,b5,b4,b2,a4,d2,a2,d1 d2,d4,d1,d5,d2,b5 2 0 better:blue:b5:1:0:
h6,g8,b6,d8,b7,d7,a7 h4,g6,h3,b6,c3,b7,c7,a7 1 -7 better:red:e6,c6,b6:1:15: worse:blue:e6,c6,b6:2:15:g6
h8,h7,b8,f7,b7,f3,a7,b3,a2,b2 f7,h8,f8,b8,f3,b7,b3,a7,b2 4 0 worse:red:b8:2:0:h8 better:blue:b8:1:0:
c2,b2,c6,b4,e6 e2,c2,b2,c6,b4,e6 1 -3 worse:red:c3,c5,c6:2:5:c2 better:blue:c3,c5,c6:1:5:
b5,c5,b3,c6,d3,b6,d2,b5,f2,f5,f4 d5,b5,d4,b3,f4,c3,e4,b3,e2,b6,f2,c6 5 -2 worse:red:b4,b3:2:0:b5 better:blue:b4,b3:1:0:
e4,c3,c4,c2,c5,e2,c4,e6 e6,c3,e2,c2,d2,c5 1 -4 better:blue:c4:1:5: worse:red:c4:3:0:c3
b5,d3,e5,d2,e2 b2,b3,e2,b5,e5,d5 2 -4 worse:red:d3,b3:1:0:b3
g7,a8,e7,g8,e2 g8,a7,e8,e7,e2,e8,e1,a8 2 -1 better:red:e7:1:5: worse:blue:e7:2:0:a7
d5,c4,a5,c5,a3,e5,b3,d5,b2 d4,c4,d2,c5,b2,a5,b3,a6,a3,e6,a6,e5 5 0 better:blue:b5:1:0: worse:red:b5:3:0:
b5,b7,b2,b1,h2,d1,h3,d3,f3,d2,f2,b2,e2,b5,b2,d5 d5,b7,b5,b2,b1,h2,d1,h3,d3,f3 8 -2 better:red:d2,g2,h2:2:0: worse:blue:d2,g2,h2:3:0:b7
b4,c2,c4,b2,c3,b5 b5,c2,b4,c4 2 -6 worse:red:c3,c4:2:0:c2 better:blue:c4:1:0:
c6,d2,c1,d4,c6,d1,d6,c1,b6,c5,b5 d6,c2,c6,c5,c4,b5,d4,b4,d1 2 0 better:blue:c5,c3:1:5: worse:red:c3,c5:2:5:c2
c2,b4,c4,b2,d4,d2 d2,b4,a2,d4 1 -1 worse:red:c4,d4:2:0:b4 better:blue:c4:1:5:
c2,b3,c6,b6,e6 e6,b4,e4,c4,e3,b4,b3 1 0 worse:blue:c4:2:0:b4
c6,g4,e6,g8,e2 e2,a6,e3,g6,g3,g5,g8 3 -1
e6,b6,e8,f6,h8,f5,h5,g5 f6,b8,e6,h8,e7,h5,e4,g5 1 0 better:blue:e7,e8:1:0: worse:red:e8:2:0:b8
c4,e4,c2,e5,f2,d5,f3 e5,c4,d5,c2,d2,f2,c2,f3 4 -8 worse:red:c3:2:0:c4 better:blue:c3:1:0:
e2,e1,f2,e6,f1,d6 e1,e2,e6,f2,d6,f1 1 -1 worse:blue:f2:2:0:e2 better:red:f2:1:0:
f6,e5,b6,e4,b4,e6,c4,b6,c3 f3,f6,f1,b6,b1,b4,b3,c4,a3,c3,a6,b3,e6,b6,e4 8 -5 worse:red:d6,c6,b6:2:0:f6 better:blue:d6,c6,b6:1:0:
g5,b5,d5,e5,d2,e7,e2,h7,e5,h6 h6,b5,h5,d5,e5,d2,e2 4 0 better:red:d5:1:0: worse:blue:d5:2:0:b5
d4,a4,d3,f4,c3,c4,c2,c1,f2 f4,d6,d4,d2,c4,f2 5 -1 worse:red:e2,f2:3:5:d6 better:blue:e2:2:0:
d4,g8,d5,g7,f5,h7,f3,h5,h3 f4,h8,f3,h7,h3,e7,f3,e5,f5,d5 3 -1 better:blue:d5:1:0: worse:red:d5:2:0:
e1,e5,e4,e3,e2,d3,d2,d1,d3,b1,d1,b2 d3,e5,e3,e1,d3,b1,d1,b2 1 -1 better:blue:e2,e3,e4:1:0: worse:red:e4,e2:2:0:e5
e3,e6,f3,e2 e1,f6,f1,f3 1 -1 better:blue:f3:1:0: worse:red:f3:2:0:f6
b3,b4,c3,b5,e3,e5,e4 b4,b3,a4,c3,a5,e3,e5,e4 3 -5 worse:red:c3:2:0:b3
f2,g2,f7,f2,d7,f6,b7,b6,b8 g2,f2,g5,f7,b5,b7,b8,b6,a8,d6 4 -2 worse:blue:f3,f7:2:5:f2 better:red:f3,f7:1:5:
c2,d1,c1,d3,c6 d2,d3,d5,c3,c5,c1,c6 3 0 better:blue:c3:2:0: worse:red:c3:2:0:d3
f4,e4,c4,d4,c6,d3,c5,d6,c2,d2,e2 c2,c6,d2,c4,d6,e4 3 0
b5,e2,a5,e6,b5,e5,b6 e1,b6,e6,b5,e5,a5 2 -2 worse:blue:b3,b6:1:0:b6
f7,d7,f2,d2,f3,d3,b3,c3,b6 d2,b7,f2,b6 1 0 worse:red:e7:1:0:b7
c5,a4,b5,b4,d5,b5,d6,d5,e6 a4,d5,a5,d6,d5,e6 6 0 worse:red:c5:1:0:d5
h5,f7,h2,f5,f2,c5,f3,c4 f6,h7,h6,h2,h5,f2,c5,f3,c4 1 -5 better:red:h4:1:0: worse:blue:h4:2:0:h7
g7,g2,g4,d2,h4,d4,h7,a4,h6,a6,d6 h7,g2,c7,g5,c3,g2,d3,c2,c3,c5,c6,a5,d6 3 -2 better:blue:g5,g4:1:5: worse:red:g4,g5:2:0:g2
c4,c5,f4,c2,f3,b2,e3,a2,e4,a5,b4,b5 c5,c4,a5,f4,a2,f3,e2,e3 1 -3 worse:red:d4,f4:2:5:c4 better:blue:d4,f4:1:5:
e8,d4,e6,d5,h6,h5,h4 h7,d4,h4,d6,h6,e6,g6,e8 4 -3 better:blue:e6:1:0:
c4,d2,e4,e2,e5,d2,b5 e2,c3,d2,c4,d4,e4,d5,e5,b5 1 -1 worse:red:c3:1:0:c3
b2,b6,b3,f6,b2,c6,h2,c2,h3 h2,f6,h3,b6,h2,b3 3 -2 better:blue:b3:1:0:
g5,g8,g7,g1,g6,h1 h1,g8,g1,g6 1 -3 better:red:g6,g7:1:0: worse:blue:g7,g6:2:0:g8
d5,e5,b5,e2,b6,c2,b5,c4,d5,d4 d4,e5,d5,b5,e5,b6,e2,b5,d2 2 0 worse:blue:e5,b5:2:0:e5
d3,b4,b3,b2,b5,b4,d5,g4,d2,g5,e2,e5 d4,b4,g4,b2,c4,b3,c3,b5,c5,e5,d5,e2,d2 2 -6 worse:blue:b3,b2:2:0:b4 better:red:c3,b3:1:0:
b3,b5,f3,f5,f2 b5,b3,f5,f3,f2 2 0 worse:red:c3,e3:2:0:b3 better:blue:c3,e3:1:0:
c4,f3,b4,c3,b5,c5,d5 f3,b2,c3,b5,c5,d5 1 -4 worse:blue:b4,b5:2:5:b2 better:red:b4:1:0:
b4,b2,e4,c2,a4,c4,a5 a4,b4,a5,e4,a4,c4,b4,c2 4 0 better:blue:e4,a4,a5:3:0:
c7,c2,c3,f2,c7,f1,a7 a7,c2,c7,c6,c2,f6,f2,f1 2 -1 better:blue:c5,c3:1:5: worse:red:c3,c5:2:5:c2
c4,b4,c5,e4,c4,e2,c2 a4,c4,e4,c5,e2,c2 1 -3 worse:blue:c5:2:0:c4 better:red:c5:2:0:
g7,d7,g2,d8 b7,g7,b8,g2,d8 1 -3 worse:blue:g2:2:0:g7 better:red:g2:1:0:
e2,f2,e5,f3,b5,b3,b6 f2,e6,f3,e3,b3,e5,b6 8 0 better:blue:e3,e4,e5:1:0: worse:red:e5,e4,e3:2:0:e6
f4,g4,c4,f4,c3,c4,b3 f7,g4,f1,c4,b1,c3,b3 7 -3 better:red:c3:2:0: worse:blue:c3:3:0:g4
a6,c6,a2,c2,e2,f2,e1 e6,d2,d6,c2,d2,f2,d4,e2,b4,e1,b6 1 -6 worse:blue:c2,e2,f2:3:0:d2
e2,d4,b2,c4,b5,c5,a5 c4,b3,c2,b2,c5,b5,a5 2 0 better:red:c2,b2:1:0: worse:blue:b2:3:0:b3
c2,a3,c4,d3,c2,d2,e2 e2,a3,c2,c3,c4 2 0 worse:red:b3,c3:2:0:a3
d4,a5,d6,b5 b5,d4,b4,d6 2 0 worse:red:d5,d6:2:0:d4 better:blue:d5,d6:1:0:
g6,g2,g3,g5,a3,b5 g1,g3,g5,a3,b5 1 -3 worse:blue:g6,g4:1:0:g3
f3,g7,f7,d7,f5,f7,e5,f5,e2,a5,a2,a7,a1,b7 e3,f2,e5,f7,f5,d7,a5,f7,a7,b7 2 -9 better:red:f6,f7:1:0: worse:blue:f6,f7:2:0:f2
f2,d3,b2,d5,b5,a5,b3,b5,e3 c2,d2,b2,d3,b5,f3,a5,f2 1 -8 worse:red:d3,d2:1:0:d2
f4,c2,a4,c3,a3,b3,a5,b6 a3,f2,a5,f4,b5,d4,b6,c4,c6,c3 4 0 worse:red:f4:2:0:f2
f2,c4,f4,e4,b4,e3,b6 b6,c4,b4,d4,b2,f4,e2,f3,e3 1 -3 better:blue:f3,f4:1:0: worse:red:f4:3:5:c4
d6,a2,b6,a1,d6,f1,d4,f2 a6,c4,d6,f4,a6,f1,a2,b1,b2 1 -1 worse:blue:d4:2:0:c4 better:red:d4:3:0:
b4,b1,b2,b3,a2,d3 d4,b1,b4,b3,d4,d3 1 -3 better:blue:b2:1:0: worse:red:b2:2:0:b1
c4,b5,a4,c5,a2,c2,d2,c4,d4,f4,c4,f5 c2,b5,a2,b4,a4,f4,b4,f5 4 -4 better:red:b4:1:0: worse:blue:b4:2:0:b5
h1,b6,c1,b2,c2,b4,d2,d4 h4,b6,h5,b2,f5,d2,f4,d4,f2,c4,h2 1 0 worse:red:b6,c2:3:0:b6
a2,a3,f2,b3,f1,b2,g1 b3,a2,b2,f2,a2,f1,e2,g1 2 -8 worse:red:e2:2:0:a2 better:blue:e2:1:0:
f7,a5,f1,a2,c1,c2,c3 g7,a5,g1,a2,c1,c2,c3,c1,c2,f1,c1,f3 4 0 better:red:f3:1:0:
a6,c7,f6,f7,f2 d6,f5,a6,f2,a7,f7,c7 1 -4
b2,d4,b3,d5,b5,a5,b2,a2,e2 e2,e5,b2,b5,b3,d5,a3,d4 2 -1 worse:red:b5:2:0:e5 better:blue:b5:2:5:
b2,d2,e2,b2,d2,b6,f2,b2,f6,f2,e6 b6,d2,b2,f2,a2,f6,f2,e6 6 0 better:blue:e2:1:0: worse:red:e2:2:0:d2
d5,e4,b5,b4,b3 d3,e5,d5,b5,d4,b3 1 -5 better:blue:b3:2:0: worse:red:b3:3:0:e5
c2,b3,g2,h3,g6,f3,h6,f5,h7 c5,b2,c7,g2,h7,g6,h5,g5,f5,g3,f3,h3 5 -6 better:red:e2,f2:1:0: worse:blue:e2,f2:2:0:b2
d7,f4,d3,e4,e3 d4,f4,d3,f5,d2,f4,d3,f5,d2,f4,d3,f5,d2,f4,d3,f5,d2,b5,d3,b7,d7,b3,d3,e3 2 0 better:red:e3:2:0:
b3,f5,b5,e5,b2 c3,b3,c2,b2,c5,b5 1 -1 better:blue:b2:2:0: worse:red:b2:3:5:b3
e4,c2,d4,c3,d3,a3,d5,d3,g5 e5,c2,g5,c4,d5,d4,d3,c4,a3 2 0 better:red:d4:1:0: worse:blue:d4:3:0:
c6,c2,c3,c5,c2,b5,c5,e5,c2,c5,f2,c2,f3 b5,c2,a5,c5,a2,e5,f2,c5,f3 1 -1 better:red:c3:1:0: worse:blue:c3:2:0:c2
e5,e2,e6 c5,e2,e5,e6 2 -2 better:red:e6:1:0: worse:blue:e6:2:0:e2
e2,c5,e4,b5,c4,b6,c8,b5,b8,b6,b5,g6,g5,g8 b8,e2,b6,e4,c6,c4,c5,c8,g5,c6,g8 3 -1 worse:blue:e4:2:0:e2 better:red:e4:1:0:
f7,h7,g7,h4,b7,d4,b8,d2,a8,g2 d2,h7,d7,b7,d2,b8,g2 3 -3 worse:blue:g7,b7:2:0:h7 better:red:g7:1:0:
e2,e5,f2,e2,f1 e5,e2,f5,f2,f1 4 -1 worse:blue:f2:2:0:e2 better:red:f2:1:0:
d4,e3,d3,c3,d5,c5 c4,e5,c5,d5,c3,d3 1 -1 better:blue:d3:2:0:
e5,c4,b5,b4,e5,b1,e2,d1,d2 e4,c4,e5,b4,e2,b5,d2 1 -1
b2,e5,b1,c5,d1,c2,d2,e2 e2 1 -1
b3,d4,b5 d3,b2,b3,b5,d3,b3,d4 1 -3 better:red:b5:1:0: worse:blue:b5:2:0:b2
d6,d4,d2,d5,f2,g5,f1,a5,g1,a7,g5,a4 g2,d4,d2,d3,d7,c3,c7,b3,g7,c3,d7,b3,g7,c3,d7,b3,g7,c3,d7,c5,d3,a5,a3,a7,a5,a3,g5,f3,g1,f1 4 -3 better:blue:d3:1:0: worse:red:d3:2:0:d4
c5,c4,e5,e4,e6,d4,b6 c3,c5,c4,e5,e4,e6,d4,b6 3 -3 worse:red:d5:2:0:c5 better:blue:d5:1:0:
g3,c3,e3,c2,e2,g2,f2,g5,f5,g4,f4,b4,e4,b3 g1,c3,f1,f3,f5,b3 2 -3 better:blue:f3,e3:1:0: worse:red:e3,f3:2:5:c3
c6,c5,e6,g5,e3,h5,h3,h7 c5,h3,f5,h7,e5,h6,e4,d6 1 -1 better:red:d6:1:0:
g2,c5,c2,c6,f2,e6,f3 e8,c5,e6,c2,d6,f2,d2,f3 6 0 better:blue:c2:1:0: worse:red:c2:2:0:c5
c3,e5,c4,e3,b4,b3,b6 e5,d4,e4,b4,d4,b6 1 -2 better:blue:c4:1:0: worse:red:c4:2:5:d4
h5,h6,a5,a6,a7,e6,a6,e1 h6,h5,a6,a5,a7,e5,a6,e1 5 -3 worse:blue:d5,b5,a5:2:0:h5 better:red:d5,b5,a5:1:0:
e5,f2,e1,e2,c1,c2 f5,f2,e5,e2,b5,f2,b2,c2 1 -7 better:blue:e2:1:0: worse:red:e2:2:0:f2
d2,e4,d6,e2,e6,f2,c6 f2,d4,f6,d6,c6,d3 3 -1 better:blue:d3,d5,d6:1:0: worse:red:d5,d6:2:0:d4
f4,d5,d4,d2,d3,g2,g3,g1,g4,g2,c4,c2,c6,c1,a6 g1,d5,g4,d2,g3,c2,c3,c6,c2,a6 2 -1 worse:blue:d4,d2:2:0:d5 better:red:d4:1:0:
e8,h1,b8,h2,b2,c2,d2,c1,d1 g4,h2,g2,b2,h2,b8,h1,e8,h2,e1,d2,d1 1 -3 better:blue:c8:1:0: worse:red:c8:3:0:h2
b4,e2,b2,e6,b3,a6,a3 a3,b6,b3,b2,b4,e2 2 -1 better:red:b2:1:0: worse:blue:b2:2:0:b6
f5,d3,f2,d1,f5,b1,b5 a5,f3,f5,f2,f4,d2 2 0 better:blue:f4,f2:1:0: worse:red:f2:2:0:f3
f6,g6,f2,g3,e2,e3,f2,f3,f6,f2,a6 a6,f6,g6,f2,g3,e2,e3 5 -7 worse:red:f3,f2:2:0:f6 better:blue:f3,f2:1:0:
f5,b6,f3,a6,d3 c6,f3,a6,f5,d6,d5 1 -3 worse:red:d3,f3,f5:2:0:f3
c8,b3,f8,c3,b8,c2 c7,d3,e7,d8,e8,f8,e3,e8,a3,e7,a8,c7,b8,c2 7 -5 better:red:d8,e8,f8:1:0: worse:blue:d8:2:0:d3
d2,b4,b2,b3,e2,d3,d2,d5,d1,f5,d4,f3 b3,c4,b2,c1,b4,e1,e4,e2,e5,e1,f5,c1,f3 1 0 better:blue:c2,b2:1:0: worse:red:c2:2:0:c4
h1,d7,d1,d2,g1,d1,g7 g4,d1,g7,h1,g6,d1,d6,d7 1 -6 worse:red:f1,h1:2:0:d1 better:blue:f1:1:0:
e7,f1,e1,f6,e4,g6,g4 b6,f1,g6,e1,g3,e3 3 -2 better:red:e6,e3,e2,e1:1:5:
c3,e2,d3,f2,b3,c2,b6,c6,d6 d6,e3,b6,b3,b2,e3,f2 2 -4 better:blue:d3:1:0: worse:red:d3:2:0:e3
b6,a6,b5,c6,b7,c3,b2,c7,e2,a7 a7,b6,b7,b5,c7,b2,c2,e2 2 -2 worse:red:b5,b3:3:5:b6 better:blue:b5:1:0:
b6,d7,b7 d6,d7,e6,b7,b6 5 -1 better:blue:b7:1:0: worse:red:b7:2:0:d7
c4,d5,f4,f5,f2,f6,e2,c6 c6,d4,f6,f4,f2,e4,e2,e5 3 -1 better:blue:e4,f4:1:5: worse:red:e4,f4:2:5:d4
b6,g6,b7,f6,b2,f3,e2,d3,f2,f3,f6,f2,a6,b2,a5 g6,b6,a6,b4,b6,b2,b7,e2,a7,e3,a5,d3 6 -2 worse:blue:b4:2:0:b6 better:red:b4:2:0:
b7,g8,f7,f8,b7,f7,b6 b5,g7,b7,f7,a7,f8 1 -3 better:red:f7:1:0: worse:blue:f7:2:0:g7
a6,b5,d6,b4,d3,c4,c3,c2 d4,c5,c4,c6,c2,b6,c5,b5 1 -3 better:red:c6:1:0: worse:blue:c6:2:0:c5
f2,c2,f7,c5,f6,d5,c6,d4,c7 g7,c2,d7,c5,d4,c6,c4,f6,c7,f3 1 0 better:red:f3,f4,f6,f7:1:5:
b7,b6,b2,b8,h2,b7,h4,f7,f4 f4,b6,h4,b8,h2,b2,e2 5 -1 better:red:b3:1:0: worse:blue:b3:3:0:b6
b2,d4,b5,d3,c5,b3,a5 d2,b3,b2,b5,d2,c5,d4,a5 6 -6 better:red:c5:2:0: worse:blue:c5:3:0:b3
c3,f2,e3,f1,e5,c1,e1,c4,c1,b4 a4,f1,e4,e1,e2,e3,e5,d3 5 0 better:blue:d3:1:0:
d2,b5,g2,c5,f2,c7,f1,a7,e1 b5,f6,b7,f1,a7,e1,b7,g1,b6,g2 3 -2 better:blue:f2,g2:1:5: worse:red:f2:2:0:f6
f5,b2,c5,c2,c7,c3,b7,e3,b6 f7,b2,c7,e2,c6,e5,a6,e3,a3,c3 3 0
c2,e4,d2,e2,b2,d2,b4 b5,b2,b3,e2,e3,e4 1 0 worse:red:d2,b2,e4:3:0:b2
f1,e3,e1,d3,e2,d2,c2 f2,e3,f1,d3,e1,d2,f1,c2 3 0
f2,f6,f5,g6,b5,g2 g2,f6,f2,f4,f5,f3,b5 1 -5 better:red:f4:1:0: worse:blue:f4:2:0:f6
b4,f3,f4,f1,f6,e1,a6,d1,a5 a5,c4,a6,f4,f6,f1,f5,e1 1 -9 better:blue:d4:1:0: worse:red:d4:2:0:c4
b4,d2,d4,d3,b4,d4,b5 b5,d2,b4,d4 1 -5 worse:red:d3,d4:2:0:d2 better:blue:d4:1:0:
f1,f7,b1,e7,b7,e6 f7,f1,f3,b1,b3,b7,d3,b5,d6,d5,e6 1 -2 worse:blue:f2:1:0:f1
e7,d3,c7,d5,a7,c5,a6 c5,d7,d5,a7,d3,a6 1 -1 worse:blue:a6:3:0:d7 better:red:a6:3:0:
c4,c6,e4,c5,e7,c6,d7 c6,d6,c4,d4,b4,d7 2 -1 better:blue:d4:1:0: worse:red:d4:2:5:d6
c7,b2,h7,b4,f7,b3,f5 f2,g7,b2,h7,b4,f7,b3,f5 4 0 better:red:h7:1:0: worse:blue:h7:2:0:g7
g4,b6,b4,g6,g4,g1 g1,b6,g4,b4 1 -3 better:red:b4:1:0: worse:blue:b4:2:0:b6
c4,d3,f4,d2,f1,d5,f5,e5 c2,b4,d2,f4,f2,f1,f5,f2,e5 1 -3 better:red:d4,f4:1:0: worse:blue:d4,f4:2:0:b4
b3,c3,b5,g3,b1,g7,b6,e7,e6,g7,e7,g2,g7,e2 g3,c5,b3,b5,b2,b3,b1,e3,e1,g3,c1,g6,c6,g2,e6,e2 3 -4 better:blue:b4,b5:1:0: worse:red:b5:2:0:c5
b2,c2,g2,c7,g4,f7 d5,c2,d2,g2,d7,g4,f7 2 -2 better:blue:d2,f2,g2:1:5: worse:red:f2,g2:2:10:c2
h5,d7,h7,e7,h3,e6,e3,a6,g3,a3,g4,c3 g5,d7,g3,h7,h3,h6,e3,h1,e2,c1,c2,c3,a2,a3,a6,a2,e6 3 -1 better:blue:h6,h7:1:0: worse:red:h7:2:0:d7
b4,a3,b3,c3,b1,b3,d1,b1,d2,e1,e2 a4,b5,a3,b3,c3,b1,b3,d1,b1,d2,e1,e2 4 -2 better:red:e2:3:0:
d2,a3,e2,c3,a2,a3,a5,d3,d5,d4 e2,d5,d2,d4,c2,d5,c3 1 0
d5,d8,g5,a8,f5,g8,f6,g7 a8,d5,g8,g5,g7,f5,h7,f6 5 -5 worse:red:e5,g5:2:0:d5 better:blue:e5,g5:1:0:
f5,f2,b5,c2,b4 b5,f2,b4,d2,b5,e2,e5 3 -3 worse:red:f5,f4,f2:1:0:f2
d6,f6,e6,a6,e4,a5,f4,c5,d4,c3,d3,b3 d5,a5,e5,a6,e6,c6,e4,c4,f4,c3,d4,b3 1 -2 worse:red:e5,c6:3:0:
b4,f3,d4,f6,d6,b6,c6,b2 b1,d3,b3,d6,e3,f6 2 -1 worse:blue:d4,d6:2:5:d3 better:red:d4:1:0:
e6,c7,d6,c6,g6 e5,c7,g5,c6,g7,d6 1 -2 better:blue:d6:1:0:
e2,f1,e6,f2,c6,e2,c4,e4,b4 b3,e2,b4,e6,c4,d6 1 -5 worse:red:e5:2:0:e2 better:blue:e5:1:0:
f1,f4,f6,d4,b6,g4,b2,g1,c2 d4,f1,d6,g1,e6,g3,b6,c3,b2,c2 1 0 worse:red:f1:1:0:f1
b5,a5,b6,a4,b4,a5,b5,d5,e5,d4,e4,f4 a5,b5,a4,b6,b4,b5,a4,d5,a5,d4,d5,f4 3 -3 better:blue:b6:1:0: worse:red:b6:2:0:b5
b4,b8,b7,c8,c7 c8,b8,c6,b6 1 -1 better:blue:b6:1:0: worse:red:b6:2:0:b8
h1,b8,h5,c8,c5,f8,d5,f1,d7 h5,b8,h1,b5,h5,f5,d5,f1,d7 1 -1
f5,a6,e5,a3,e3 b3,f6,a3,f4,a6,c4,a5,c5,a3,c3,e3 2 -2 worse:red:f5:2:0:f6
h2,d7,e2,d5,e7,d7,f7 g5,g7,d5,g2,d6,f2 3 0 better:red:g2,f2:1:0:
d3,e8,a3,e7,a4,e5,h4,h5 d7,e8,e7,d8,d7,d3,d5,b3,h5 1 0 better:red:b3:1:0:
g7,b5,e7,b6,e6 g6,b5,g5,b6,e5,e6 3 -5 worse:blue:b5,b6,e6:3:0:b5
e2,e6,e5,e2,e4,f2,e2,f1 f2,e6,f1,e5 2 0 better:red:e5:1:0: worse:blue:e5:2:0:e6
b5,b2,d5,g2,d6,g6,f6 b6,b5,b2,d5,g2,d6,g6,f6 3 -9 worse:blue:c5,d5:2:0:b5 better:red:c5,d5:1:0:
b8,f6,b4,g6,c4,g5,b4,e5,e4 b4,b8,e4,f8,e6,f6,g6 1 0 worse:blue:b8:1:0:b8
b5,d3,e5,d4,e2 b2,b3,b1,e3,e1,e2,e5,e4,b5,d4 2 -13 worse:red:d3,b3:1:0:b3
e4,b5,e2,a5,f2,a7,f5,h7,e5,e7,e6 f4,d2,f5,e2,f4,e7,f5,h7,b5 5 -1 better:red:e2:1:0: worse:blue:e2:2:0:d2
c3,e5,c4,e4,c2,f4,d2 d3,f5,d2,f4,c2,c4 3 -2 better:blue:c4:1:0: worse:red:c4:3:5:
a2,c3,a5,a3,d5,a5,d4 d2,a3,e2,a5,e4,d5,d4,a5,d5,a3,a5,c3 2 -1 better:red:b5:2:0: worse:blue:b5:3:0:a3
b2,f2,b6 f2,b2,e2,b6 2 -8 worse:blue:b3,b6:2:0:b2 better:red:b3,b6:1:0:
e6,d2,b6,d4,b4,a4,b3,c4,c3 e3,d1,e6,b1,b6,b5,b4,b3,a4,c3 1 -1
d2,c2,h2,b2,h6,b6,g6,e6 d3,c2,d4,h2,h4,e2,b4,e6,b6,e5,b4,g5,g4,g6 2 -2 better:red:e2,h2:1:0: worse:blue:e2,h2:2:5:c2
a7,e7,b7,a7,b5,a8,b8,c8,b7,c2,e7,h2,e6,h7,g6,g7 a8,e7,b8,b7,b5,b8,c5,c8,c2,c1,h2,h1,h7,h2,g7 4 0 worse:blue:d7,b7:2:5:e7 better:red:b7:1:0:
e4,d2,e2,b2,e6,d2,c6 d4,d2,d3,b2,e3,f2,e6,f6,c6 2 0 better:blue:e3,e2:1:0: worse:red:e2:3:0:d2
g3,a8,a3,a4,e3,a3,g3,e3,g1,e4 g1,d3,g3,a3,e3,a8,e4 1 -1 better:blue:f3,e3,b3:1:0: worse:red:b3:2:0:d3
g1,f5,g3,f3,d3,e3,d1,e2,c1,c2,g1,c1,g7 d1,g5,d3,g7,f3,g1,c3,c1,c2,c4,c1,f4 3 0 better:blue:g2:1:0:
f2,e5,f1,e4 e4,f1 2 -4 worse:red:f2,f1:1:0:f1
b5,c3,a5,c4,a4,e4,a5,e3 a1,c3,a2,b3,b2,c3,b3,c5,c3,a5,c5,a4,a5,e4,e5,e3 2 -14 worse:red:b3:2:0:c3
h7,d6,h2,d4,d2,c4,e2,c3,e3,a3,g3,a8,g4,b8 e5,h6,e6,h4,h6,h2,h4,d2,g4,e2,g3,e3,g1,e1,b1,a1,b3,a3,c3,a4,c4,a8,d4,b8 9 -1 better:red:g2,e2:2:0:
h7,d8,h1,e8,e1,e3,e6,e5,a6,f5 a6,h8,d6,h1,e6,e1,e3,e5,e8,f5,d8 5 -1 better:red:h3,h2,h1:1:5: worse:blue:h3,h2,h1:2:5:h8
h5,d7,d5,c7,d2,c2,h2 g8,b5,h8,h5,c8,c5,c7,c2,d7,h2 1 -3 worse:red:e5,h5:2:0:b5 better:blue:e5:1:0:
d3,d2,e3,b2,a3,b3,a5 d4,d3,e4,e3,e2,a3,c2,a5 1 -3 worse:red:e3:2:0:d3 better:blue:e3:1:0:
d4,d3,a4,d5,a2,c5,c2 d3,e5,d5,e4,d4,b4,d5,c4,d2,c5,c2 2 0 better:blue:c4,b4:1:0:
d4,c5,d2,c2,e2,c4,d2,e4 e4,d5,c4,d2,c2,e2 1 -3 better:blue:d3,e2:2:0: worse:red:d3,e2:3:0:d5
c7,c3,c4,c7,d4,b7 a7,c3,c7,c4,c6,d4 3 -3 better:blue:c6,c4:1:0: worse:red:c4:2:0:c3
c7,c6,c3,c2,d3,d2,f3,c2,f7 f7,c6,f3,c2,d3,d2 3 -10 better:red:c5,c4,c3:1:0: worse:blue:c5,c4,c3:2:0:c6
f6,f4,a6,f7,g6,c7,g2,c2,d2 f7,g6,e7,a6,g7,g6,g2,g5,d2 1 -1 better:red:e6,d6,a6:1:0: worse:blue:e6,d6,a6:2:5:g6
f1,e3,f2,e1,f6,c1,d6 c1,f3,f1,f6,e1,d6,e2 1 -1
a4,c6,c4,c2,c5,d2,d5 a5,c6,d5,c2,b5,d2,b4 2 0 worse:blue:c4,c2:2:0:c6 better:red:b4,c4:1:0:
c3,e5,e3,e1,e2,h1,c2,h2,c7,c2,d7 c7,e5,d7,e3,c7,d3,c5,d2,h5,h2,h1 1 -1 worse:blue:e4,e3:2:0:e5 better:red:d3,e3:1:0:
e3,e4,f3,b4,f2,b3 b4,e3,b2,f3 1 -1 worse:blue:f3:2:0:e3 better:red:f3:1:0:
d5,d6,d1,d5,d2,h5,e2,h7,e7 h5,d6,h7,d1,e7,d2,e2 4 0 better:red:d1:1:0: worse:blue:d1:2:5:d6
g3,c8,b3,c6,b6,d6,b3,b6,a3,b3,c3,b6,b3,a6,b6,c6,b3,b6,b4,b8,b3,b6,h3,g6,h8,g8,f8 g4,c3,h4,f3,h8,c3,f8,c8,h8,b8 6 -8 better:blue:f3,e3,d3:1:0: worse:red:d3,e3,f3:2:0:c3
h3,d6,a3,d7,a8,b7,b8,a7,a8,a2,a7,h2,a3,h5 h5,d6,h3,d7,b3,b7,b2,b8,d2 2 -2
b4,c4,b2,c2,e2,d2,e1,d1 e2,b4,d2,b3,d1,c3 2 0 worse:red:b3:2:0:b4 better:blue:b3:1:0:
e6,d1,e3,d3,c3,a3,c5,a5,b5 c6,d1,e6,d3,e5,c3,e6,c5,b6,b5 1 -3
b3,f3,h3,f5,h5,b5,h1,b7 b7,f3,b5,h3,h5,h1,h3,c1,c3 1 -1 better:red:c3,g3:1:5: worse:blue:g3:2:5:f3
e6,b6,d6 e4,b6,e6,d6 2 -4 better:blue:d6:1:0: worse:red:d6:2:0:b6
g7,d7,g1,d3,b1,b3,b2,d3,a2,d6,a5,f6 c7,g7,b7,g4,b5,g1,f5,b1,f6,b3 4 -3 better:red:g4,g2:1:5: worse:blue:g4:2:0:g7
b8,e4,b3,e8,c3,d8,b3,e8,b7,e6,c7 b1,b8,c1,e8,c4,e4,b4,e6,b7,c6,c7 5 0 worse:red:d8,b8:1:5:b8
d3,c2,d2,c6,d4,c4,b4 e3,c6,d3,c2,d2,b2,d4,b4 1 -1
d4,a5,e4,b5,b4,b6,b2,b5,e2 d2,b5,e2,a5,b2,e5,b6,e4 2 -1 better:red:e4:1:0:
e1,e6,e2,c6,e1,c5,c1,b5 c1,e2,e1,e6,e4,c6,b4,c5,b5 1 0 worse:blue:e2,e5:2:5:e2
f6,d6,b6,d2,b4,e2,f4,e1 e1,d3,e2,d6,e4,e6,b4,b6,b5 2 -5 better:red:e6,b6:1:5: worse:blue:e6:3:0:
e4,a4,e3,c4,c3 a4,e4,b4,e3,b3,c3 1 -4 worse:red:e4:1:0:e4
d4,e4,b4,f4,b2,f2,b5,g2 e6,e4,d6,b4,d4,b5,f4,b1,f2,d1,g2,d7,g1,g7,a1,g6,a7,g7,b7 11 -8 better:blue:c4,b4:1:0: worse:red:c4,b4:2:0:e4
g6,c7,c6,d7,c2,d5,a2,f5 d5,c7,d6,c2,f6,b2 2 -4 worse:blue:c6,c4,c3:2:5:c7 better:red:f6,d6,c6:1:0:
f7,c2,f2,d2,g2,a2,g6,a5,b6,c5,c6,c3,c5,d3 b4,c3,c4,d3,c2,d1,c3,g1,f3,g5,f5 3 -4 worse:blue:g2:3:0:c3
b4,d2,d4,d1,b4,e1,b5 b5,d2,b4,d4,a4,d1 2 -1 better:blue:d4:1:0: worse:red:d4:2:5:d2
d5,e5,d1,e1,d3,e4,c3,b4,b3,b7,b6,a7,f6 b7,c4,d7,e4,d1,e1,d3,e3,c3,f3,c6,f6 1 -7 better:blue:d4,d2,d1:1:5: worse:red:d4:2:0:c4
c6,d2,f6,f2,f1,d2,d1,d5,b1,a5,b3 d3,f4,b3,f2,d3,f6,d5,e6,b5 1 -2 better:red:e6,f6:1:5: worse:blue:f6:3:0:f4
f2,h2,f5 h2,f2,g2,f5 1 -11 worse:blue:f3,f5:2:0:f2 better:red:f3,f5:1:0:
c3,d4,c7,d6,c6,g6,c4,d6,g4,d3,g3 g3,d5,c3,c5,c6,c4,g6,g4 3 -7 better:red:c5,c6:1:5: worse:blue:c5:2:0:d5
c2,d5,c6,f5,d6,f4,d2,e4 f2,c6,f5,c4,d5,e4 5 0 better:blue:c4,c5:1:5: worse:red:c5,c4:2:0:c6
d5,g4,f5,d4,b5,d6,b7,c6 d4,g5,e4,b5,e6,b7,c6 6 -3 better:red:e5,f5:1:0: worse:blue:f5,e5:2:5:g5
b7,f2,b6,f7,d6,e7 b6,d2,b7,d6,b6,c6,d6,b6,d7,d6,e7 1 -3
f2,b7,f6,f7,f1,d7,g1,d4 g1,f5,f1,f7,f3,d7,d3,d6,d4,b6 3 0 better:blue:f3,f6:1:5: worse:red:f6:2:0:f5
f5,e4,f3,c4,g3,c2,g5 g5,e5,g4,f5,c4,f3,c2,g3 2 0 better:red:f4,f3:1:0:
d1,a5,d7,g5 g5,d4,d5,d7,d1,d5,d2,a5 2 -1 better:red:d5,d7:1:0: worse:blue:d7:2:0:d4
c7,b7,c5,b3,d5,d3,d2 d1,c7,d5,c4,b5,b4,b7 4 -5 better:blue:c6,c5:1:0: worse:red:c6:2:0:c7
f7,g7,f3,b7,b3,b6 b3,g6,f3,f6,f4 1 0 better:red:f6,f4,f3:1:5: worse:blue:f6:2:0:g6
d5,c3,d2,e3,d5,e5,c5,d5,c6 e5,d3,c5,d4,c6,d2,c3 2 -3 better:blue:d4,d2:1:0: worse:red:d4:2:0:d3
d7,a6,g7,c6,g5,c7,f5 g5,a6,e5,c6 5 0
g6,g7,h6,g8,h7,f8,f7,d8,f8,d7 d4,g6,d8,h6,f8,h7,f7 2 0 worse:red:h6:2:0:g6 better:blue:h6:1:0:
h6,f2,h1,g2,h6,g5,c6,c5 c1,f2,c6,h2,h6,h1 1 0 worse:blue:f2,h1:3:0:f2
f2,b7,f5,b6,g5 b7,f1,b5,f5,g5 3 -4 better:red:f3:1:0: worse:blue:f3:2:0:f1
d6,c6,d3,c3,a3,c6,f3,g6,f5,g5 c6,c5,d6,d5,d3,c5,a3,c6,f3,g6,f5,g5 3 -3 better:blue:d5:1:0: worse:red:d5:2:0:c5
g6,b3,g2,b4,g4,f4,b4,e4,b2,e6,c2,d6 c6,g3,c4,g5,g4,g1,b4,g3,b2,d3 2 -1 better:blue:g5,g4,g2:1:0: worse:red:g4,g5:2:0:g3
b6,e6,f6,g6,f8,g8,e8,g6,f8,b6,f6,b8,c6,a8 b8,e6,b6,f6,g6,f8,g8,e8,g6,f8,c6,f6,c8,c6,a8 2 -4
b4,f2,c4,c2,c5,c3,d5,b3 b3,c3,b4,c4,b5,c2,d5,e2 1 -3 better:red:c4:1:0: worse:blue:c4:2:0:c3
c7,b8,c5,b5,g5,a5,g6 g3,b7,g7,c7,b7,c6,b8 1 -1 worse:red:c7:2:0:b7
d2,a3,d4,c3,d2,c2,e2 e2,a3,d2,d3,d4 2 0 worse:red:c3,d3:2:0:a3
d3,e3,d4 e3,e4,d3,d4 1 -5 better:blue:d4:1:0: worse:red:d4:2:0:e4
e6,a6,e2,f6,f2,f4 a6,e5,e6,e2,f6,f2,f4 2 -2 better:blue:e4,e3:1:0: worse:red:e4,e3:2:0:e5
b5,a4,b2,a3,d2,d3,d4,d2,e4 d2,b5,c2,e5,c3,e4 9 0 worse:blue:b5:1:0:b5
b6,e3,e6,e4,d6,e3,d8,e8 e4,d3,e6,d8,e8 4 -1 better:red:d6,e6:1:5: worse:blue:d6:2:5:d3
f7,f6,f3,e6,e3,e4,e2,b4,g2,b5 e7,f6,e2,f4,e3,b4,f3,b5,f2,c5,g2 4 0 better:red:f4,f3:1:0: worse:blue:f4:2:0:f6
d2,e6,d4,a6,f4,a3,e4,b3 b3,f4,b2,d4,d2,d3 1 -1 better:blue:d3:1:0: worse:red:d3:3:0:f4
c5,b2,c3,a2,c5,a5,e5,a6,e4 e5,b2,c5,b3,c3,e3,b3,e4 2 0
f6,a7,f8,d7,f7,d4 a7,f7,d7,f8,d4 4 0 better:red:f8:1:0: worse:blue:f8:2:0:f7
g7,f7,d7,f8,d8,g8,d2,d8,e2 g8,f7,d8,d7,d2,c7,e2 2 0 better:blue:e7,d7:1:0: worse:red:e7,d7:2:0:f7
b2,d3,e2,f3,f2,f4,b2,f2,b6,e2,e6,e5 b6,d2,e6,e2,e5,e3,e4,e2,f4,c2 1 -1 better:blue:c2,e2:1:0: worse:red:e2:2:0:d2
g7,g4,g1,g3,g6,b3,e6,b7,e7 e7,g4,e6,g1,e7,g3,b7,b3,b5 5 -1 worse:red:g4,g1:2:0:g4
d3,f3,g3,e3,g6 d5,f3,d7,g3,g7,g6 2 -1 better:blue:g4,g6:2:5:
b4,e5,e4,e1,e3,e2,c3 b3,c5,c3,c4,e3,e4,e1 2 -1 better:blue:c4,d4:1:0: worse:red:c4:2:0:c5
a8,c4,h8,g4,h1,g3,g1,f3,g3,f6,f3,d6 h4,c8,h1,h8,g1,f8,g3,f6,f3,d6 2 0 better:red:g8:1:0: worse:blue:g8:2:0:c8
a6,e5,a5,d5,a6,d6 e6,e5,a6,a5 1 -5 better:blue:a5:1:0: worse:red:a5:2:0:e5
d2,d6,d3,d5,b3,f5,b2 c2,d6,c3,d2,e3,b2,e5 4 -1 worse:blue:d6,d3:2:0:d6
f5,a5,f1,a4,e1,d4 a5,f5,a4,f1,d4,e1 2 -2 worse:blue:f5:1:0:f5
d6,f4,d3,e4,b3,e5,b5,e4,b3,f4,f3,f2 b3,f4,b5,d4,e5,f4,e4,f2 1 -3 better:red:d4:1:0: worse:blue:d4:2:0:f4
c1,b7,f1,b6,f7,f6,f2,f5,g2 c7,b7,c1,b6,f1,f6,f7,f2,f6,g2 3 -1
c4,b4,a4,b2,a3,d2 a3,a4,b3,d4,b2,d2 1 0 worse:red:c4,a4:1:0:a4
g7,f6,g3,f7,d3,d7,d2,d6,b2,c6 b2,f6,d2,g6,b2,c6,b3,g6,g3 1 -4 better:red:g6:1:0: worse:blue:g6:2:0:f6
d2,b4,e2,c4 d4,b2,d2,e2,d4,e4,c4 1 -3 better:red:e2:1:0: worse:blue:e2:2:0:b2
c1,c5,e1,c2,e2 c5,c1,c2,e1,e2 2 0 worse:red:c1:1:5:c1
d8,f8,d5,f5,d4,e5,b4 a4,d8,a6,f8,f6,f5 3 -1 worse:red:d8:1:0:d8
f5,f6,f3,e6,b3 e5,e6,e4,e3,f4,b3 3 0 better:blue:f4,b3:2:0:
d6,d2,c6,d7,c7,b7,c6,b8,h6,h8,h5 d7,e6,b7,c6,b8,h6,h8,h5 1 -1 better:red:c6:1:0: worse:blue:c6:2:0:e6
g4,f8,g2,d8,h2,d3,h1 f8,f2,d8,h2,d3,h1,d4,h2,g4 2 -2 worse:blue:g2,h2:2:0:f2 better:red:g2:1:0:
h7,h6,f7,g6,f5,g4,f2,e4,e2,e3,g2 f7,f5,h7,h5,h6,f5,h5,f2,f5,e2,f2,g2 1 -2
d3,e3,d6 e3,d3,f3,d6 5 -5 worse:red:d4,d6:2:0:d3 better:blue:d4,d6:1:0:
e5,e7,a5,c7,a7,c4,a4,f4 a5,e7,a7,e4,a6,f4,c6 3 0 worse:red:e5,e7:1:0:e7
g7,a7,g2,a3,e2,e3,e1,c3,c1,c6,c2,e6 a7,g7,a3,g2,e3,f2,c3,f1,c6,c1,e6 1 -1 worse:blue:g6,g4,g2:2:0:g7 better:red:g6,g4,g2:1:0:
f7,e2,f5,e5,h5,d5,h7 h7,g5,h5,e5,g5,e2,g2,f2 1 -5 worse:blue:f5,e5:2:0:g5 better:red:f5:1:0:
c7,b5,c5,f5,a5,f1,a7,d1 a7,b5,a5,f5,b5,f1,e5,d1 4 -4 worse:red:c5,d5:2:0:b5 better:blue:c5:1:0:
g3,c4,c3,c2,g3,b2,g2 g4,c4,g2,c3,g3,e3,c3,d3,c2,d2,b2 1 -5 better:red:e3,c3:1:0: worse:blue:c3:2:0:c4
e7,b3,e5,d3,c5,d4,c4,f4,c7,f3,d7 a7,b5,a5,f5,a3,f3,d3 1 0 worse:red:d5,e5:2:0:b5 better:blue:e5:1:5:
d7,d5,g7,g5 g5,d7,f5,f7 6 -4 worse:blue:e7,f7:2:0:d7 better:red:e7,f7:1:0:
f7,c7,f2,c4,e2,e4 c2,f7,f2,f4,f3,e4 3 -4 worse:blue:f6,f4:2:0:f7 better:red:f6,f4,f3,f2:1:0:
b1,d1,b4,d4,a4,c4,a5 d4,b1,a4,b5,a5 1 -3 worse:red:b2,b3:2:0:b1 better:blue:b2,b3:1:0:
b3,c3,e3,b3,e1,b5 b5,c3,b1,e3,e1,e2 1 -3 better:blue:e3:1:5: worse:red:e3:2:5:c3
f4,d4,f2,d6,g2,b6,g1,b2,f1,c2 g1,d3,g6,c3,b6,c2 3 0
e5,f3,d5,f8,g5,g8,g1,g4,g2,e4 e4,f3,g4,f8,g1,f5,g5,d5 1 -3 better:blue:d5:1:0:
e5,f6,f5,f8,f3,c8,g3,c6 g3,e4,f3,b4,f8,c4,c8,c7 1 0 worse:blue:e5:1:0:e4
e8,h8,b8,f8,b6,f6,b5,d6,d5 a6,h8,f6,b8,d6,b5,d5 9 -7 better:blue:d8,c8:1:0: worse:red:d8,c8:2:0:h8
b4,b2,b6,b3,c6,c3,a6,c4,b6,a4 a4,b2,a3,b6,c3,c6,b3,a6 3 -7 better:blue:b6:1:0: worse:red:b6:2:5:b2
e5,e4,c5,b4,d5,d4,d2,d3,c2 b2,e5,e2,c5,e4,c4,b4 4 -8 worse:blue:d5:2:0:e5 better:red:d5:1:0:
d4,b3,d5,b2,c5,c2,c4,b2,b4 d5,e4,d2,b4,b2,b3,b4,c3,c4,c5 1 -1 worse:red:b4:2:0:e4
e7,f3,e5,f2,e3,f3,c3 e4,f2,e7,c2,d7,c3 2 -1
f5,d2,e5,e2,f5,e7,f7 f7,e5,f5,d5,e5,d2 2 0 worse:red:e5,d2:3:0:e5
c4,c6,c7,d6,d7,d5,c7,f5,c5,f4 c6,c4,d6,c3,d7,e3,d5,e4,f5,f4 1 0 worse:red:c4:1:0:c4
h2,d8,f2,d5,e2,d6,e4,f6,g4,f8,g8 e4,b2,h4,h2,h3,f2,h8,f8,g8,f7,g7,d7,f7,d5 6 -2 better:red:g2:1:0: worse:blue:g2:2:0:b2
b2,f2,b6,f3,b4,e3,c4,e5,c5,g5,b5,g4 f2,b2,f3,b6,e3,b4,e4,c4,e5,c5,g5,b5,g4 2 -6 worse:red:b3,b4,b6:2:0:b2 better:blue:b3,b4,b6:1:0:
d2,c8,d8,c3,f8,g3,f4,g4 g6,c8,d6,d8,d5,d6,c5,f6,c3,f7,d3 1 -4 better:blue:d3,d5,d7,d8:1:5: worse:red:d8:2:0:c8
c7,h6,c2,h8,b2,e8,b4,e5,c4,e6,c6,h6,b6,h4 b3,h6,c3,e6,c2,e5,c8,e8,h8,d8,h4 3 0
f4,c2,f7,c5,f5,b5,f2,b8,g2 g1,f3,f1,f8,f5,b8,b5,b7 1 -1 better:red:f7:1:0: worse:blue:f7:2:0:f3
e4,e7,f4,e2,f3,b2,c3 e2,f7,d2,f3,d3,c3,d2,c2,b2 2 -1 better:red:f4:1:0: worse:blue:f4:2:5:f7
e3,b4,e2,b6,e5,b5,f5,a5,f1 c3,b4,c5,e4,e5,e2,b5,f2,b6,f1 1 0 better:blue:e2:1:0:
f2,d2,g2 f6,d2,f7,g2,f6,f2,f3 3 -3 better:blue:g2:1:0: worse:red:g2:2:0:d2
g3,g2,b3,b2,b8,b1,c8 g2,d3,f2,c3,f3,b3,e3,b8,b3,c8 8 -2 better:blue:f3,c3:1:0: worse:red:c3:2:0:d3
f6,e6,f3,e3,f6,e7,b6,b7 b6,f6,e6,f3,e3,f7,d3,b7 3 -5 worse:blue:f5,f3:2:0:f6 better:red:f5,f3:1:0:
f8,h8,f2,h6,f3,a6,h3,a8 f1,f8,f3,h8,h3,h6,e3,h7,e6,a7,a6,a8 3 0 worse:blue:f8:1:0:f8
c5,f4,c2,b4,e2,b6,c2,b5,c5,d5 d5,f4,b5,e4,b2,e2,d2,b2,c2,b6 1 -1 better:blue:d2,e2:2:5: worse:red:e2:3:0:f4
c3,c5,c7,c4,a7,c2,c7,f2,c2,f3,g2,g3 b7,c5,c7,c2,a7,f2,c7,f3,c2,g3 4 -4 worse:blue:c4,c3:2:0:c5 better:red:c4,c7:1:0:
d3,d5,d4,d3,d5,e3,d1,e2,c1 e3,d5,c3,d1,c1,d2,c2,e2 2 0 worse:red:d4,d1:2:5:d5 better:blue:d4:1:0:
c3,d5,f3,c5,f6,c2 c1,b3,c3,f3,c5,f6,d5 1 -1 better:red:d3:1:0: worse:blue:d3:2:0:b3
b5,a5,b7,b5,d7,c5,c7,c2,c6,d2 a5,b5,c5,b7,c7,d7,c2,c7,d2 2 -8 worse:red:b6:2:0:b5 better:blue:b6:1:0:
d7,g4,d4,g3,c4,f3,c2,f2,b2,f3,e2,g3,e3,g6 c7,d4,c8,d6,g8,d4,g3,c4,f3,c2,f2,b2 2 0 better:red:d6,d5:1:0: worse:blue:d5,d6:2:5:d4
b1,d4,b5,d5,b4,d4,c4,d2,c2,e2 c1,d4,c4,b4,c2,b2,e2,b5 3 -6 better:blue:b2,b3,b5:1:0:
b7,g1,b3,g2,c3,c2,c1,b2,c2,b7,b2,a7 a7,g1,b7,g2,b3,c2,c3,c1 1 -1
d6,c2,d3,d2,e3,d3,b3 b2,c2,a2,d2,a3,d5,e3 1 -1 better:red:d5:1:0:
b5,b3,b2,b4,e2,b5,e3 e2,b3,e3 3 0 worse:red:b3:1:0:b3
a6,b5,a5,b6,a7 d6,a6,d4,a7,b4,a5 2 -11 worse:red:a7:2:0:a6 better:blue:a7:2:0:
h3,g6,b3,f6,b6,f5,b5,d5,f5,c5,f7 g6,f3,f6,b3,f7,b5,f5,d5,b5,c5,b6 4 -2 better:red:c3,b3:1:0: worse:blue:c3,b3:2:0:f3
d5,b6,b5,f6,f5,f4,c5,f5,c7 d4,b6,c4,b5,c7,f5,c6,f4 1 -9 better:blue:c5,b5:2:0: worse:red:b5:2:0:b6
b3,b4,d3,d4,d2,d1,e2,d5,d2,a5 a5,b3,d5,e3,d1,e2 4 -2 worse:blue:c3:2:0:b3 better:red:c3:1:0:
d2,d3,b2,d5,b5,e5 b5,d3,b4,d2,b2,d5,b5,e5 1 -1 worse:red:d3:1:0:d3
g3,d5,g8,d4,c8,e4,e8,e3,e7 a3,d6,a8,g6,d8,g4,c8,e4,c6,f4,e6,f7,e7 1 0 better:blue:g5:1:0:
h2,b3,b2,b6,b3,f6,f3,f8 e2,b3,h2,f3,b2,f6,b6,d6,f6,d8,f8 2 -2
b7,g2,d7,g8,d8,g7,d7,b7,c7,b8 b8,g7,b7,c7,g7,d7,g2,d8 2 -2 better:blue:c7:1:0: worse:red:c7:2:0:g7
b6,h6,b7,b6,b3,a6,b5,a8 h6,b5,b6,b7,b3,a7,b5,a8 4 0 better:red:b7:1:0: worse:blue:b7:2:0:b5
d4,e3,d5,e2,b5,e4 e4,d3,b4,d5,b5,c5,b4,e5,e4,e2 5 -6 better:blue:d5:1:0: worse:red:d5:2:0:d3
c2,f8,c8,b8,c5,g8,b5,g5,b3,c5,e3 e3,c5,c3,c8,c5,f8,g5,f6,g8,f8,b8 5 -1 better:blue:c6:1:0: worse:red:c6:2:0:c5
b3,b4,b2,b5,d2,b4,d5 c3,d2,c4,b2,b4,d2,b5,d5 1 -2 better:red:b2:1:0: worse:blue:b2:2:0:d2
g7,b2,g1,b5,g3,b4,e3 b7,d3,g7,g3,b7,g1,b2,g3,c2 1 -1
d2,f4,a2,f6,a5,b6,b5 b6,f4,b5,f3,a5,b3,a2,b2 1 0 better:red:b2:1:5:
a6,d5,a3,b5,e3,b3,e2 a3,a6,b3,b6,b5,b3,b4,e3,b3,e2 3 0 worse:red:a6:1:0:a6
a6,b8,a4,b7,b4 b7,a8,a7,a4,a6,b4 1 -9 better:red:a5:1:0: worse:blue:a5:2:0:a8
b2,a3,e2,b3,e4 b3,a2,b2,e2,a2,e4 2 -8 better:blue:d2,e2:1:0: worse:red:d2,e2:2:0:a2
d7,d4,c7,f4,c8,f7,a8 d8,d4,a8,f4,a7,f6 4 -11
e4,f5,c4,f1,c2,c1,a2,c2,a6,a2,c6 e5,d4,d5,c4,d1,c2,c1,a2,c2,a6,a2,c6 1 -3 better:blue:c6:3:0:
e5,c5,d5,c6,d6,b6,e6,g6,e1,g1,f1 e6,c5,b6,e5,e6,e1,e5,f1 3 -7 better:blue:d5:1:0: worse:red:d5:2:0:c5
f8,d6,f4,c6,d4,c2,d2 g5,d6,e5,c6,e2,c4,c2,g4,c3,g7,g3,f7 1 0 better:blue:f7,f5:1:5: worse:red:f7:2:0:
h6,b3,f6,g3,g6,g4 c3,b5,g3,f5,g6,f6 1 -5 better:blue:f6:1:0:
c4,a3,c3,f3,c2,f1,d2,f2,d4 d4,a3,d2,f3,f2,f1 1 -5 worse:red:c3,e3,f3:2:0:a3 better:blue:c3:1:0:
e2,f5,e5,c5,e2,c2,f2,a2,e2,a6,a2,b6 f2,f5,c2,c5,c3,c4,e3,a4,e2,a6,a2,b6 1 -2 worse:red:e5,d5:2:0:f5 better:blue:e3,e5:1:5:
b3,f6,d3,f2,d4,e2,c4,e3 d4,c3,d2,f3,f2,f5 2 -4 worse:red:c3,e3,f3:2:0:c3
f3,e2,b3,e5,b5,a5 e5,d3,a5,b3,b5,f3 1 -7 better:blue:c3,b3:1:0: worse:red:c3,b3:2:0:d3
d7,d1,d6,g1,f6,f1,f7,f3,b7 a7,d6,a6,d1,f6,g1 2 -1 worse:blue:d6,d2,d1:2:5:d6
c3,f4,f3,f5,d3,c5,d6,c6,b6,e6,f6,e1,f1,d1 f3,c5,f6,c3,b6,e3,e6,e1,e5,d1 3 0 worse:blue:c3:2:0:
d4,c2,d7 c2,d2,b2,d7 3 -5 better:red:d6,d7:1:0: worse:blue:d6,d7:2:0:d2
b4,c5,e4,e5,b4,e7,b7 b7,c4,b5,e4,e5,e7 4 -8 better:blue:d4,e4:1:0: worse:red:d4,e4:2:0:c4
d5,d7,d2,b7,h2,b8,b2,b7,b5,f7,f5,f8 b8,d7,b2,d2,h2,d5,e2,f5,e5,f8 4 0 better:red:d3:1:0: worse:blue:d3:2:0:d7
b6,a4,e6,d4 e6,c6,a6,c4,a4,d4 3 -3 worse:red:b6:1:0:c6
a7,g7,h7,f7,h6,f4,b6,e4,b2,e2,d2 f5,g7,f4,b7,f6,b2,f7,e2,h7 1 -7 better:red:b7,h7:1:0: worse:blue:b7:2:0:g7
h5,d7,h2,d6,e2,d5,e4,d6,d4,a6,d5,a7 a5,d4,a7,d8,a6,h8,h6,h2 2 0 better:blue:h2:1:0:
f4,g2,f2,g3,g2,e3,g6,e6,f6 c3,g2,f3,f2,f4,g2,g4,g6,g3,f6 1 0 better:blue:f2:1:0: worse:red:f2:2:0:g2
c8,d6,c7,h6,d7,h2,d2,g2 g6,d7,f6,c7,f2,d7,g2 1 -1 better:red:c7:1:0: worse:blue:c7:2:0:d7
d4,f4,c4,e4,c6,e3,b6,d3,b5 d3,f4,e3,c4,d3,c6,d5,b6,b5 4 0 worse:blue:e4,c4:2:0:f4 better:red:c4:1:0:
c2,d2,c5,d6,b5,e6 e2,c2,d2,c5,d6,b5,e6 1 -3 worse:red:c3,c4:2:0:c2 better:blue:c3,c4:1:0:
c2,a8,f2,a4,f4,h4,g4,h6,g7 c8,d2,c4,h2,h4,h7,h6,g7,g6,d7,g7,d8,d7,b8 1 0 better:red:e2,f2:1:0: worse:blue:e2,f2:2:0:d2
d4,e2,a4,c2,a6,c4,b6 a6,e2,a4,c2,b4 3 -2
f5,b6,f2,b2,e2,a2,e3 d6,b6,a6,b2,f6,f2,f3,e2,e3 3 -5 better:blue:f3,f2,e2:2:5: worse:red:e2:3:0:b6
f2,b5,e2,f5,e3,c5,e1 c2,b3,f2,e3,c2,e1,c5,c1,f5 5 -3
h8,g5,e8,g4 g4,h8,h4,e8 6 -2 worse:red:g8,e8:2:0:h8 better:blue:g8,e8:1:0:
g3,g2,b3,g1,b4,b1,b3,b4,d3,d4,d7,c4,a7 g1,g3,g5,b3,d5,b2,d7,b3,a7 6 -2 worse:blue:e3,c3:2:0:g3 better:red:e3,c3:1:0:
g7,e7,b7,e4,b5,g4,b7,g1,b2,g2,d2 b2,e7,b7,d7,g7,c7,g1,c4,g4,f4 3 -1 better:red:f7,d7:1:0: worse:blue:d7:2:0:e7
g6,b2,b6,f2,b2,f7,e2,e7 f5,e6,f7,b6,f2,b2,c2,e2,b2,e7 2 0 better:red:f6,d6,c6:1:5: worse:blue:d6,c6:2:5:e6
c2,c3,d2,c4,d1,b4,f1,b6,e1,e6 e2,c2,e6,d2,f6,d1,f1,d2,f5,c2,b5,c4,b4 2 0 worse:blue:c4,c3,c2:1:0:c2
g4,e6,c4,c6,c2,f6 c3,e6,c6,g6,c2,g4,c4,d4 1 0 better:red:f4,d4,c4:1:0:
h5,a8,a5,a7,d5,d7,d3,g7,b3,g8 a7,d3,a8,d5,a5,b5,g5,a5,g8,c5,g1,c3,b1,b3 1 0 better:blue:f5,b5,a5:1:0:
b2,b1,b5,c1,c5,c7,c4,b7 e2,b1,e1,b5,c1,c5,c7,c4,b7 2 -3 better:blue:b5:1:0: worse:red:b5:2:0:b1
c5,e3,d5,d3,d4 c3,e5,d3,c5,d4 1 -2 better:blue:d5:1:0: worse:red:d5:2:0:e5
d4,b4,d2,e4,b2,e3 e4,d5,e3,d2,d3,b2 1 -5 better:blue:d2:1:0: worse:red:d2:2:0:d5
d5,f3,d7,d3,d6,d2,e6,a2,b6 f3,f6,d3,a6,d7,a2,d2,b2 5 0 worse:red:e6,d6,b6:2:5:f6 better:blue:d6,d7:1:0:
f2,e1,e2,e7 e5,f1,e7,f2,e2 1 0 worse:red:f2:2:0:f1
d5,b5,c5,d5,c4,d4,c2,c4,b2 a5,c5,d5,c4,d4,c2,c4,b2 1 -1 worse:red:d5:1:0:c5
d5,f5,d2,f4,c2 f5,d5,c5,d2,c2,d5,c5,f5,b5,f4 1 -1 worse:red:d4:2:0:d5 better:blue:d4:1:0:
e3,d1,e6,c1,f6,e1 c1,e3,f1,e6 4 -2 worse:red:e4,e6:2:0:e3 better:blue:e4,e6:1:0:
e4,d2,e2,b2,e4,c2,f4 f4,e4,d4,e2,d2,b2 4 -4 worse:blue:e3:2:0:e4 better:red:e3:1:0:
f7,h6,c7,g6,c3,g3,d3 a7,h6,f7,g6,c7,g3,c4,d3 2 -1
b3,c7,g3,h7,g2,e7,g4 h7,c3,e7,g3,e3,g2,g3,g4 3 -5 better:red:g2:2:0: worse:blue:g2:3:0:c3
h4,d6,h6,c6,h3,h6,g3 g4,d6,g3,c6,h3,h6 2 0 better:red:h6:1:0: worse:blue:h6:3:0:d6
d3,e3,b3,c3,a3,c2,a6,a2,b6 d2,e3,b2,a3,b6 1 -2 better:blue:b3:1:0: worse:red:b3:2:0:e3
a5,d5,e5,d3,e3,g3,b3,f3,b2 b7,e6,b3,e3,g3,b3,f3,b2 1 0 better:red:b5,e5:1:5: worse:blue:e5:2:0:e6
f6,g6,b6,g7,b5,f7,b7,g7,f7,g1,f1,c1 f2,g6,f1,b6,c1,b5,g1,b7,g7,d7 16 -3 better:red:e6,c6,b6:1:0: worse:blue:e6,c6,b6:2:0:g6
d5,f6,d2,f2,e2,c2,d2,f2,d7,f7,c7 c7,d6,d7,d2,d6,c2,f6,f2,f7 5 -5 better:red:d3:1:0: worse:blue:d3:2:0:d6
c4,c6,f4,c5,f1,e5 c5,e6,e5,e1,e4,f1,f4,f2,d4 1 0 better:blue:f2,f1:2:5: worse:red:f1:3:0:e6
h2,d3,h3,g3,h8,e3,f8,e1,f6 e1,h2,e5,h8,f5,f8,f7,h8,h7,h3,h6,g3 8 0 worse:blue:g8:3:0:h2 better:red:g8:3:0:
c3,d5,c2,d2,e2 e3,c5,e2,c2 1 0 better:blue:c2:1:0: worse:red:c2:2:5:c5
c3,a6,c5,h6,c1,g6,f1,g3,f3,d3,e3,d2 g3,a5,g6,c5,h6,c1,g6,f1,g3,f3,d3,e3,d2 3 -1 better:blue:c5:1:0: worse:red:c5:2:0:a5
e4,a4,c4,f4,c2,f1 f1,a4,f2,c4,c2,c3 3 -2 better:blue:c4:1:5: worse:red:c4:2:0:a4
a3,a6,g3,c6,g7,c7,h7,c8,h2 b6,a3,b3,g3,h3,g7,h2 5 -5 worse:blue:c3,d3:2:0:a3 better:red:c3,d3:1:0:
c6,g6,c4,b6,d4,b2,d2,g2,b2,f2,b5,f7,a5,a7 g6,c6,b6,c4,b2,d4,g2,d3,f2,f3,f6,f7,a6,a7 8 0 better:blue:c5,c4:1:0: worse:red:c4:2:0:c6
e4,c7,e7,h7,e2,h5,f2,h7,f3,b7,c3,b6 f2,c7,e2,h7,e7,h6,b7,h7,b6 1 -1 better:blue:e6,e7:1:0: worse:red:e7:2:5:c7
e3,b4,d3,d4,f3,d7,f5,b7,f2,g7,e2,b7,f2,b2,c2 d7,f2,d3,f4,d4,c4,d5,c5,f5,b5,e5,b7,e7,g7 3 -1 worse:red:c2,f3:2:5:f2 better:blue:f3:2:0:
c2,c5,c4,e5,b4,e1 e2,b4,e1,c4,e3,c3 2 0 worse:red:c4:2:0:
f7,e4,f3,f4,f8,f3,c8 c8,f2,f8,f4,f7,e4 1 -1 better:red:f3:1:0: worse:blue:f3:2:0:f2
e7,g1,e5,g7,e7,b7,d7,c7,d2,c2,b2 a7,f6,e7,e6,e5,d6,g5,d2,g1,b2 2 0 better:blue:e6,e5:1:0: worse:red:e6:2:0:f6
f2,d4,h2,d5,h1,h5 h5,d3,g5,h3,g2,h1 4 -4 better:red:g2,h2,h1:2:0:
d5,c3,b5,b3,d5,b2,d6,e2 d6,c5,c6,b5,c2,c5,b2,c3,b3,c2,b2,e2 1 -1 better:red:b5:1:0: worse:blue:b5:2:0:c5
f6,b7,a6,b5,h6,d5,g6,c5,g2,c2,e2,f2,g2,f5,g5,h5 c2,d7,c6,d5,a6,d7,h6,b7,h5,b5 3 -1 better:red:d6,a6:1:5: worse:blue:d6:2:0:d7
d4,b3,e4,b4,e2,c4 d5,b3,d4,e3,e4,e2,c4 1 -3
d2,f3,d4,f4,d6,c4,b6 b6,f3,c6,d3,b6,d2,b2,c2 3 -2 worse:red:d3:2:0:f3
e6,d2,e1,f2,f1 b2,d2,f2,e2,f1,e1,f2,e3 1 0 better:blue:e3,e1:1:0:
d2,b4,d1,a4,b1,a2,b2,a6,a2,b6 g3,d4,d3,d1,c3,b1,c6,b2,b6 1 -2 worse:blue:d2:2:0:d4
d6,b7,d3,b3,e3 b3,c6,e3 3 0 worse:red:c6:1:0:c6
b3,b4,e3,e4 b4,b3,e4,e3 3 -1 worse:red:d3,e3:2:5:b3 better:blue:d3,e3:1:5:
c2,d1,c1,d4,c5,e4 d2,d1,d4,c1,c4,d1,c5,d4,c4,e4 1 0 better:blue:c1:1:0: worse:red:c1:2:0:d1
d3,e4,d4,b4,d2,b5 c3,e4,c4,b4,c2,b5,d2 2 -1 better:blue:d4:1:0: worse:red:d4:2:0:e4
e7,c7,e6,c6,f6 b7,e7,c7,e6,c6,f6 2 -2 worse:blue:f6:3:0:e7 better:red:f6:2:0:
c4,d3,c2,d4,b2,b4,b5 d4,d3,c4,b3,b4,b2,b5,c2 1 -1 better:blue:c3,c2,b2:2:0: worse:red:c3:2:0:d3
b2,c2,b5,b2,d5,b5,a5 d2,e5,b2,a5,b3 1 0 worse:red:d5,b5,a5:2:0:e5 better:blue:b3,b5:1:5:
d4,h8,g4,h3,g1 h8,b4,h3,g4,g3,g1 6 -6 better:red:g4:1:0: worse:blue:g4:2:0:b4
d5,b2,d1,b4,f1,e4,d1,e6 e6,b2,e4,f2,c4,f1 1 -2 better:blue:d4,d2:1:5: worse:red:d2:2:0:b2
c3,e5,c5,a5,c6,a7,e6,b7 d3,e6,c3,e5,c5,a5,b5,a7,a5,b7 5 -5 worse:blue:e6,d5:3:5:e6
d4,d1,e4,b1,b4,b6,d4,c6,d5 d5,f4,d4,b4,a4,b6,a3,c6,b3 4 -4 worse:red:e4,b4:2:5:f4 better:blue:e4:2:0:
e4,d5,b4,b5,b2,e5,b4,e2,e4,d2 d2,d5,d1,b5,e1,b2,e4,b4,d4 6 0 worse:blue:b3,b2:3:5:d5
b4,c2,f4,f2,f3,b2,f2,b3 b2,c2,a2,c4,f2,f4,f3 1 -1 better:red:d4:1:0:
b2,d4,b6,d6,b3,d5,c3,f5,c1,f1 f1,d4,f2,d6,c2,b6,c1,b4 1 -1 better:blue:b4,b5,b6:1:0: worse:red:b6:3:0:d4
e7,g6,g7,f6,f7,f2,e7,h2,e8,c2,b8,c7,b7 h2,g6,c2,g8,c7,b8,b7 3 -1 better:blue:g7:1:0: worse:red:g7:2:0:g6
d2,e3,d3,c3,d2,c4,e2 e2,e3,c2,c3,c4 1 -5 worse:red:d3,c3:2:0:e3 better:blue:d3:1:0:
g2,g4,b2,f4,h2,b4,h3,b2,e3,f2,f3,f5 g3,g2,e3,b2,e2,h2,b2,f2,b4,f5 5 -7 better:red:f2,e2,b2:1:0: worse:blue:f2,e2,b2:2:5:g2
c2,c7,c4,c5,g4,a5,f4,a2,f2,b2 a2,c7,a5,c4,d5,g4 4 -2 worse:blue:c7,d4,g4:3:0:c7
d4,c3,b4,c4,e4 d3,c3,e3,c4,e5,b4 1 -2 better:blue:b4:2:0:
e4,e6,b4,c6,b2,d6,d2 c4,e4,b4,c4,b2,c2,d2,c4,c2,d4,c4,d6,d4,e6,d6,c6 5 -2 better:red:b3,c2:3:0:
b4,g5,a4,f5,a5,f4,b5 b5,f4,b4,a4,d4,g4,d5,g5 1 0 better:blue:a4:1:0: worse:red:a4:2:0:f4
c2,d2,e2 c4,d2,c2,e2 2 0 better:red:e2:1:0: worse:blue:e2:2:0:d2
b5,f5,b2,f6,f2,g6,e2,g3,e5,h3 f5,b5,f6,b2,e6,f2,g6,e2,g3,e5,h3 1 -5 worse:blue:c5:1:0:b5
e3,f3,c3,a3,c7,a7,b7,a4,a7,e4,a4,e6,e4,g6 e4,c2,f4,c7,f2,a7,b2,a4,b4,e4,a4,e6,e4,g6 3 -2 worse:blue:c3,c5,c6:2:5:c2 better:red:c3:1:0:
b5,a4,b4,a6,b6,d6,b2,d2,c2 a5,b7,a6,b2,d6,d2,d3 3 -1 better:blue:b6:2:0: worse:red:b6:2:0:b7
c4,b2,b4,b3,d4 c3,b2,b3,b4,b2,d4 1 -1 better:blue:b4:1:0: worse:red:b4:2:0:b2
b5,c2,b4,g2,b5,g3,f5,f3,f6 g2,b4,g5,b5,d5,f5,c5,f6,c2,f2,d2 1 -1 worse:red:b4,b5:2:0:b4
f6,a5,d6,d5,d4,d7,f4,a7,f1 f1,e3,f4,e6,c4,e7,c6,b7,d6 1 -2 worse:red:e4,e6:2:5:e3 better:blue:e6,d6:1:0:
g4,c7,g1,c3,g3,f3 c4,g7,f4,g1,f3 7 -2 better:blue:g2,g1:1:0: worse:red:g2,g1:2:0:g7
b5,b6,f5 b6,b5,b4,f5 1 -5 worse:red:d5,f5:2:0:b5 better:blue:d5,f5:1:0:
f7,h6,f2,d6,b2,d5,b4,c5 h6,f3,d6,f5,d2,b5,b2,b4 4 -1 better:blue:f6,f4:1:0: worse:red:f4:2:0:f3
c5,c6,c2,c5,f2,f5,f6,g5,g6,g3 g3,d6,f3,d4,f2,c4,c2,c3,g2,c2,g6,g2,f6 4 -2 better:blue:c4,c3:1:0: worse:red:c4:3:0:
c6,d7,c7,e7,c4,e6,e4,g6,e3 b4,d7,c4,c7,c5,e7,c4,e6,e4,g6,e3 1 -2 better:blue:c7:2:0: worse:red:c7:2:5:d7
f6,e5,c6,b5,d6,d5,d4 f5,e6,b5,d6,b6,d4,c6 1 -3 worse:blue:e5,e6,d6:2:0:e6 better:red:d6,c6:1:0:
f5,e2,b5,f2,b4,d2,d4,d3 b4,d2,b5,d5 1 -3 worse:red:d3,d5:2:5:d2 better:blue:d5:1:0:
c2,b3,c3,b2,c2,d2,b2,d1,d2,e1 d1,b3,d2,c3,d1,c2,e1 4 0 better:blue:c3:1:0: worse:red:c3:2:0:b3
b5,b4,f5,d4,f4,d2,f2 b2,b5,a2,f5,a5,f4,d5,f5,d2,f2 14 -2 worse:blue:c5,d5,e5,f5:2:0:b5 better:red:c5,d5,e5,f5:1:0:
b3,d4,e3,d5,e2,d3,b2,a3,b4 b4,d4,b3,d3,a3,e3,d3,e2,d5 3 -1 better:blue:d3,e3:2:0: worse:red:d3:3:0:d4
d4,c4,d6,b4,d3,b2,d5,a2,c5,a6,c6 e4,d4,e3,d3,e4,d6,c4,c6,b4,c4,b2 6 -6 better:blue:d5,d6:1:0: worse:red:d5,d6:3:0:d4
d7,g7,d2,g1,c2,f1 d5,d7,d2,g7,c2,g1,e2,f1 2 -1 worse:blue:d7:1:0:d7
b4,h2,h4,h3,a4,h4,a5 h3,b4,h4,e4,a4,e2,a5 1 -1 worse:red:c4,d4:2:0:b4 better:blue:c4,d4:1:0:
d7,c5,d4,c3,d7,b3,b7 a7,c4,c7,d4,c5,d6,c3,c6,b3 2 0 better:blue:d6,d5,d4:1:0: worse:red:d4:2:0:c4
a8,e8,a4,e6,a6,h6,c6,h4,c2,f4,f2 e8,a8,e6,a4,h6,c4,h4,c2,f4,f2 5 -2 worse:red:a5,a4:2:0:a8 better:blue:a5,a4:1:0:
a4,a3,d4 a3,b3,d3,b5,d4 2 -1 better:red:b4:1:0: worse:blue:b4:2:0:b3
b2,d2,b4,e2,c4,e5,b4,d5 d2,b2,d4,b4,c4,d4,b4,d5 3 -4 worse:red:b3,b4:2:0:b2 better:blue:b3,b4:1:0:
g3,h3,g2,c3,g1,c2,h1 c3,g6,c2,g1,g2,h1 1 -1 worse:blue:h1:3:0:g6 better:red:h1:3:0:
d6,b4,d2,b6,d1,d6,b1,d1,b2 b6,d4,b4,d1,d4,b1,d1,b2 1 -3 better:red:d2:1:0: worse:blue:d2:2:0:d4
e6,e5,e3,a5,d3,f5,d1,f2 f6,e5,f1,e3,d1,d3,d2,e3,b2,e5,b5,a5 1 -3 better:red:e3:1:0: worse:blue:e3:2:0:e5
e4,d2,e6,d3,f6,f3,b6,f4,b5 f2,d2,f1,e2,f4,e6,b4,b6,b5 1 -1 better:blue:e5:1:0:
d2,d4,e2 d4,c2,d2,e2 3 0 better:blue:e2:1:0: worse:red:e2:2:5:c2
f2,g2,f3,f2,e3,f1,e6,f6 g2,c3,f2,f3,f1,f6 3 -1 worse:blue:e3,f3:2:0:c3 better:red:f3:1:0:
g6,g2,g4,g7,g6,h7,h6,b7,d6,b4,d5,c4 h6,g2,h7,g7,b7,g5,b4,d5,c4 6 -8 worse:blue:g4,g5,g7:2:0:g2 better:red:g5,g4:2:0:
b5,c5,f5,b5,f2,b6,e2 b6,c5,f6,f5,f2,f4,e2 1 -1 better:blue:e5,f5:1:5: worse:red:e5,f5:2:5:c5
e4,d1,e1,d5,e5 d4,d1,d5,e1,f5,e2 1 0 better:red:e2,e1:2:5:
g3,b8,g7,b2,g3,e2,e3,f2,f3,f6,f2,d6 e3,g8,e2,g6,b2,b6 1 -1 better:blue:g7:1:0: worse:red:g7:2:0:g8
b3,f2,e3,f3,b3,e3,b1,e4 b1,f3,b3,c3,f3,e3,f2,e4 2 0 better:red:c3,e3:1:0: worse:blue:e3,c3:2:0:f3
e3,d2,d3,e2,e3,e4 e4,d2,e3,d3 6 0 better:blue:d3:1:0: worse:red:d3:2:0:d2
g3,b3,g1,b4,g4,d4,f4,d6,f6,a6,e6,a5 b3,g3,b4,g4,b3,g1,d3,g3,d6,f3,a6,f6,a5 3 -1 better:red:g2,g1:1:0: worse:blue:g2,g1:3:0:g3
h1,b8,h6,b6,c6,f6,d6,f7,d2,g7,b2,g3 f6,b8,b6,h8,f6,h2,f7,h3,f3,e3,f2,e2,b2 5 -2 better:blue:h2,h3:1:0:
c6,g5,f6,c5,e6,c1,e1,h1,e5,g1,b5 f5,g6,f6,c6,e6,c1,e1,h1,e5,g1,b5 1 -1 better:red:d6,e6,f6:1:0: worse:blue:e6,d6:2:0:g6
e8,c7,e6,c6,g6,h6,g5,h2,h5,d2,h6,d8,e6,f8 f8,c7,e8,c6,d8,g6,d2,g5,e2 1 -5
f3,d5,f6,d2,c6,e2 c3,d5,b3,d6,a3,e6,a2,c6,e2,f6,e3 1 -2 worse:red:e5,d5,e6:3:0:d5
h3,h4,h8,f4,b8,f7,d8,d7,d6 c8,h4,b8,h8,f8,d8,f3,d6 1 0 better:blue:h6:1:0: worse:red:h6:2:0:h4
e4,e5,f4,e2,e4,c2 e5,e4,f5,f4,e5,e4,e2,d4,c2 1 -3 worse:blue:f4:2:0:e4 better:red:f4:1:0:
f2,b2,f4,c2,e4,c8,e8,b8 a2,f2,a4,f4,e4,g4,e8,g8,b8 4 0 worse:blue:f3:2:0:f2 better:red:f3:1:0:
b3,b5,d3,c5,d4,c6,e4,e6,e5 b5,b3,d5,d3,d4,d5,e4,e5 2 -5 worse:red:c3,d3:2:0:b3 better:blue:c3,d3:1:0:
d8,g8,f8,e8,f3,e7,b3,b7 f3,d8,f8,h8,f6,h6,b6,g6,b7 3 0 worse:blue:d8:1:0:d8
c4,d5,a4,d4,a7,d7 d7,d5,c7,d4,c4,b4 1 0 better:red:b4:1:0:
f4,d6,b4,d7,f4,d6,f1 f1,e6,f4,e4,b4,e7,c4,d7 3 -1 better:blue:e4,d4,b4:1:0: worse:red:e4:2:0:e6
c3,e4,c2,e2,a2,f2,a5,d2,b5,d4 f2,e4 1 -6 worse:blue:e3,e4:1:0:e4
h3,h4,h1,c4,h2,c7 c7,h4,c5,h1 2 -2 better:red:h1:1:0: worse:blue:h1:2:0:h4
d2,e1,d5,e2,b5,b2,b7 b2,e5,b7,d5,b6,e5,e6,e1 1 -1 better:blue:d5:1:0: worse:red:d5:2:0:e5
f5,c2,f7,c7,b7,c5,b5,g5 g5,c2,f5,c7,f7,d7 3 -1 better:red:d7:2:0: worse:blue:d7:3:0:c2
f2,g4,f7,f4,c7,f2,c3,g2,d3,b2,b3,b4 g2,g3,b2,b3,b4 4 0 worse:red:f3,d3,b3:2:10:g3 better:blue:f3:1:0:
e4,e1,b4,f1,b5,f3,b3 e1,e4,f1,b4,f2,b5,b2,b3 1 -6 worse:red:e4:1:0:e4
f5,a6,a5,b6,a4,b4,d4,b2,d2,e2 a4,b5,a6,f5,b6,f2,b2,e2 3 -3 better:red:e5,c5,a5:1:0: worse:blue:c5,e5:2:0:b5
b7,c2,b4,c1,b7,c7,g7,h7,g3 h7,c2,b7,c1,b4,c5,b5,g5,a5,g3 1 -1
c4,e4,c3,e6,c5 e6,c4,c6,c3,c5 1 -5 better:blue:c3:1:0: worse:red:c3:2:0:c4
b4,e7,c4,h7,c7,g7,d7,g3,d3,g1,d4,b1,b4,b2 b1,b7,b4,d7,d4,d3,d7,d4,h7 1 -1
f5,e5,b5,a5,b4,a7,b6,a5,a6,e5,a4,e2,a5,c2,e5,c3 e3,e5,e2,b5,e5,b6,b5,a6,b4,a7,a4,b7,b4,b5,b6,e5,b5,e2,e5,c2,e2,c3 11 -6 better:blue:c5,b5:1:0: worse:red:c5,b5:2:0:e5
d2,e4,d4,b4,d3,b3 c2,e3,c4,b3,d4 1 -1 worse:red:d3,b3:2:0:e3 better:blue:d3,d4:1:0:
g3,g6,g5,f6,h5 d3,g6,h3,g4,h5 1 -1 better:red:g4:1:0: worse:blue:g4:2:0:g6
f3,d2,b3,d1,b5,f1,c5,f4 e3,d2,f3,b2,f4,b5,e4,c5 3 -5
f2,g4,c2,d4,d2,d7,f2,d6,f8,f6,e8 e8,b4,g8,b2,g4,d2,d4,d7 2 -2 better:blue:d2,c2:1:0: worse:red:c2,d2:3:0:b4
g7,e4,g5,h4,h5,g4,h7,g2,g7,d2,g3,d1 h7,g7,h5,g4,g5,e4,g2,e2,d2,e3,d1 9 -3 worse:blue:g6,g5:2:0:g7 better:red:g6,g5:1:0:
h6,f7,h5,f3,h3,f7,h4,e7 e7,h8,e5,h3 1 -3 worse:blue:h5,h3:2:5:h8 better:red:h5:1:0:
g1,d7,d1,d6,b1,d2,b5,d3,b3,a3,b7 d2,e3,d7,b3,d3,b5,b3,b2,b7 7 -3 better:red:b2,b4,b5:3:0: worse:blue:b4,b5:3:0:e3
g6,c5,c6,c7,d6,d7,f6,b7,f3 f3,c5,f5,c7,c5,b7,c7,d7 1 -2 better:blue:c6:1:5: worse:red:c6:2:0:c5
d5,c3,f5,c2,b5,a2,b4 c3,e5,e3,f5,e5,b5,d5,b4 4 -3 better:blue:f5:1:0:
d5,b6,f5,b5,g5,e5,g2,e7,f2,g7,f3 d4,e6,e4,e7,e5,g7,f5,g2,f3 2 -6 better:red:e5,g2:3:0:
e5,a4,e2,b4,d2 b3,a4,d3,a3,d2,e3,e2,e4 3 -1 better:red:e4:1:0: worse:blue:e4:2:0:
c5,b6,c6,a6 g8,b6,d8,c6,d7,a6 6 -1 better:red:c6:1:0: worse:blue:c6:2:0:b6
g4,f5,a4,a5,a6,g5,a5,g7 g7,f4,g6,a4,a6,a5 5 -5 better:red:e4:1:0: worse:blue:e4:2:0:f4
h2,b7,c2,b8,c5,h8,b5,h4,e5 h8,a7,h2,a5,c2,e5,c8,d5,b8 3 -1
d4,e6,f4,d6,f2 b6,d6,e6,d4,d6,f4,d3,f2 3 -11 better:blue:e4,f4:1:0: worse:red:e4,f4:3:0:d6
d2,d5,d4,d2,c4,e2,d4,b2,d2,b3 e2,c3,d2,d3,b2,b3 2 -1 better:blue:d3:1:0: worse:red:d3:3:5:c3
c3,d3,h3,c3,h2,c7,h6,d7 e7,h3,h7,h2,h3,h1,d3 1 -14
g2,d2,a2,g2,a7,g7,f7,c7,e7,c5 a7,d2,a5,f2,c5 4 0 better:red:f2:1:0: worse:blue:f2:2:0:d2
b6,d3,c6,d2,b6,b2,b7 b7,c3,b6,c6 5 0 better:red:c6:1:0: worse:blue:c6:2:5:c3
b2,b3,g2,f3,f2,f6,c2,f5,c4 b4,b2,d4,f2,d2,f6,g2 1 -3 worse:blue:e2:2:0:b2 better:red:e2,g2:1:0:
b3,e4,b5,e3,b3,c3,d3,c2,d4 c3,e5,c1,b5,a1,b4,a5,b5,d5,a5,d4 1 -4 better:blue:b4,b5:1:0: worse:red:b5:2:0:e5
f4,d3,b4,d5,b6,d4,b4,g4,a4,g1 g1,g4,f1,b4,f5,b6,d5 1 -11 worse:blue:e4,d4:2:0:g4
e2,b6,e6,d6,e5,d2 d2,b6,d5,e6,e5,e3 2 0 better:red:e3:1:0:
e5,e1,c5,e7,c7,e6,b7 e7,d1,e5,d6,c5,b6,c7,b7 1 -1 better:red:c5,b7:3:0:
c6,d6,g6,a6,g2,a7,f2 a7,d6,a6,g6,h6,g2,h2,f2 1 -1 better:blue:f2:3:0:
c2,d1,h2,d7,h7,f7 d1,d2,d4,h2,d7,h7,f7 3 -1 better:red:f2:1:0: worse:blue:f2:2:0:d2
e1,f1,e5,f2,e3,e2,b3 e5,f1,e4,f2,e2,d2,e3,d3,b3 2 -2 worse:blue:e1,f1:1:0:f1
b5,f6,e5,a6,a5 b6,f5,e6,d5,a6,d4,a5 1 -2 better:blue:d5,e5:1:5: worse:red:e5,d5:2:0:f5
c5,h3,e5,h7,a5,a7,a8 c6,h3,c5,h7,e5,a7,a5,a8 1 -3
d3,b5,d1,b2,f1,f2,f3,b2,f2,b6,b2,f6,b6,f5 b6,a5,b2,a2,e2,f2,e1,f3,e2,f2,b2,a2,b6,a5,f6,f5 1 -2 better:blue:d2,e1,f3:3:0:
f7,d3,a7,d6,a6,b6,a8 b4,d3,b6,d7,f6,a7,a6,a8 1 0 better:red:b7:1:0:
b5,d6,b4,d3,c4,c3 c1,d5,d1,b5,d6,b4 2 0 worse:blue:b5:2:0:d5
f4,f5,e4 f5,e5,f4,e4 2 -6 better:blue:e4:1:0: worse:red:e4:2:0:e5
c4,b4,c2 c1,b4 2 0 worse:red:d4,c4,b4:1:0:b4
d4,b5,d2,b6,f2,b3,e2,b5,e6,f5,f6,f7 e4,b5,e2,b3,d2,e3,f2,e6,b2,f6,b6,f7 1 0 better:red:d3,d2:1:0:
d2,d4,b2,h4,f2,h1,f1,h6 a8,d2,a2,b2,h2,f2,h1,f1,h6 3 -1 better:blue:c2,b2:1:0: worse:red:c2,b2:2:5:d2
h8,b8,h2,g8,g2,g4 g8,b8,g2,h8,h2,h4 1 -1 better:red:h4,g2:2:0:
c6,b3,c2,b4,d2,d4,d1,d3,e1 b4,f5,c4,c5,c2,d5,d2,d1,d3,e1 2 -1 better:red:c5,c4,c2:1:0: worse:blue:c5:2:0:f5
g2,e3,g8,e6,b8,b6,b7 e2,a3,e6,e3,b6,e7,b8,g7,g8,g6,e8,g7,e3,e7,g3 1 0 better:blue:g6,g7:1:5:
e4,e6,a4,a6 a6,e4,a4,c4 2 0 worse:red:c4:2:0:e4 better:blue:c4,a4:1:0:
f2,g2,f7,g6,d7,a6 g2,f2,g7,f7,d7,f6,d6,a6 2 0 worse:blue:f3,f4,f7:2:5:f2 better:red:f3,f4,f7:1:5:
h5,h3,b5,h4,b2,h5,g2,h8,b2,b8 h3,h8,h4,h5,f4,b5,f2,b2,g2,b8 6 0 better:blue:f5,b4,b2:2:5: worse:red:f5:3:5:
b5,b8,b3,b6,e3 f5,b8,f6,b3,d6,e3 2 -5 worse:red:b6,b3:2:5:b8 better:blue:b3:1:0:
b5,c2,b4,e2,e4 b2,b5,e2,c5,b2,c3,b4,c4,e4 1 -1 worse:red:b5:1:0:b5
e5,d8,e7,d7,e5,c7,g5,c5,g8 g8,d8,g5,d7,e5,e7 1 -5 better:blue:e7:1:0: worse:red:e7:3:0:d8
e3,d4,b3,d2,b2,g2,c2,g3 g2,d4,b2,d3,b3,c3,b2,c2,g2,b2,g3 2 0 better:red:c3,b3:1:0:
`;
