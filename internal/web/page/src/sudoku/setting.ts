// What the tools do, whether by pointer, keyboard or keypad.

import { complain, isAbort } from "../toast";
import { messageOf } from "../words";
import { cellsIn, symbolOf } from "./cells";
import { type Offset, place } from "./placing";
import { editSheet, type Sheet } from "./sheet";
import { currentGrid, draft, selection, tool } from "./state";

const change = (action: (sheet: Sheet) => void) => void editSheet(action).catch(complain);

const chosenCells = () => selection.get().filter((cell) => currentGrid()?.cells.includes(cell));

/** Applies the tool to the selection, which was `gathered` from several strokes or made in one. */
export function applyTool(offset: Offset = { down: 0, right: 0 }, gathered = false): void {
  const [grid, current, cells] = [currentGrid(), tool.get(), selection.get()];
  if (!grid || cells.length === 0) return;
  if (typeof current !== "string") place(current, grid, cells, offset, gathered).catch(complain);
  if (current === "erase") change((sheet) => erase(sheet, cells));
  if (current === "region" && cells.length > 1) moveToRegion((draft.get() ?? grid).regions[grid.cells.indexOf(cells[0] ?? "")] ?? -1);
}

/** Removes the cells' digits, or if they have none, the clue that was last put on them. */
function erase(sheet: Sheet, cells: string[]): void {
  const filled = sheet.grid.clues.some(({ cell }) => cell && cells.includes(cell));
  const last = sheet.rules.findLast((entry) => cellsIn(entry).some((cell) => cells.includes(cell)));
  if (filled) sheet.setGivens(cells);
  else if (last) sheet.replace(last);
}

/** Enters a digit in the selection. Without one, it clears the selection. */
export function enter(digit?: number): void {
  const [grid, cells] = [currentGrid(), chosenCells()];
  if (!grid || cells.length === 0) return;
  if (tool.get() === "region") moveToRegion(digit === undefined ? -1 : digit - grid.lowest);
  else if (digit === undefined) change((sheet) => erase(sheet, cells));
  else if (tool.get() !== "marks") change((sheet) => sheet.setGivens(cells, digit));
  else change((sheet) => sheet.setMarks(cells, (marks) => (marks.includes(digit) ? marks.filter((d) => d !== digit) : [...marks, digit])));
}

/** The regions stay a draft until the solver takes them, since moving one cell leaves two of the wrong size. */
function moveToRegion(region: number): void {
  const [grid, cells] = [currentGrid(), chosenCells()];
  if (!grid) return;
  const regions = (draft.get() ?? grid).regions.map((old, i) => (cells.includes(grid.cells[i] ?? "") ? region : old));
  const settle = (fault?: string) => draft.get()?.regions === regions && draft.set(fault ? { regions, fault } : undefined);
  draft.set({ regions, fault: "" });
  editSheet((sheet) => sheet.setRegions(regions)).then(
    () => settle(),
    (error: unknown) => settle(isAbort(error) ? undefined : messageOf(error)),
  );
}

/** Two keys within so many milliseconds make one number, on a grid that has such digits. */
const twoKeys = 900;
let typed = { text: "", at: 0, cells: selection.get() };

/** Enters the digit that a key stands for, and reports whether there is one. */
export function typeKey(key: string): boolean {
  const grid = currentGrid();
  if (!grid) return false;
  const goesOn = typed.cells === selection.get() && performance.now() - typed.at < twoKeys;
  const digits = grid.symbols.map((_, i) => grid.lowest + i);
  for (const text of goesOn ? [typed.text + key, key] : [key]) {
    const digit = digits.find((d) => symbolOf(grid, d)?.toLowerCase() === text.toLowerCase());
    if (digit === undefined) continue;
    typed = { text, at: performance.now(), cells: selection.get() };
    enter(digit);
    return true;
  }
  return false;
}
