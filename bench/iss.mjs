// Times the Interactive Sudoku Solver on the puzzle in a file.
//
//	node iss.mjs CHECKOUT FILE
//
// It looks for two solutions, and prints how many it found and the seconds of
// the search alone: loading, parsing and setting up the solver are left out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [checkout, file] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const load = (path) => import(pathToFileURL(join(checkout, 'js', path)));
const { SudokuParser } = await load('sudoku_parser.js');
const { SudokuBuilder } = await load('solver/sudoku_builder.js');

const puzzle = SudokuParser.parseText(readFileSync(file, 'utf8'));
const solver = SudokuBuilder.build(SudokuBuilder.resolveConstraint(puzzle));
const count = solver.countSolutions(2);
const { timeMs, counters } = solver.state();
console.log(JSON.stringify({ count, seconds: timeMs / 1000, guesses: counters.guesses }));
