% The compiler leaves out of FlatZinc's output the variables that it has fixed or merged, and
% shows sets and optional values as it encodes them. When xsolve flattens a model itself, it
% adds a call of xsolve_show for each output variable, so that all appear under their own names.

% "shape" holds the first and the last index of each dimension. If "members" holds two numbers,
% each entry is a set, with a 0 or a 1 for each number from the one to the other. If "absent"
% holds a number, that stands for <>.
predicate xsolve_output(string: name, bool: is_bool, array[int] of int: shape,
                        array[int] of int: members, array[int] of int: absent, array[int] of var int: values);

function array[int] of int: xsolve_ends(set of int: s) = if card(s) = 0 then [1, 0] else [min(s), max(s)] endif;

predicate xsolve_show(string: name, array[int] of int: shape, array[int] of var int: x) =
  xsolve_output(name, false, shape, [], [], x);

predicate xsolve_show(string: name, array[int] of int: shape, array[int] of var bool: x) =
  xsolve_output(name, true, shape, [], [], x);

predicate xsolve_show(string: name, array[int] of int: shape, array[int] of var set of int: x) =
  let { array[int] of int: ends = xsolve_ends(array_union([ub(s) | s in x])) } in
  xsolve_output(name, false, shape, ends, [], [e in s | s in x, e in ends[1]..ends[2]]);

predicate xsolve_show(string: name, array[int] of int: shape, array[int] of var opt bool: x) =
  xsolve_output(name, true, shape, [], [-1], [(occurs(b) /\ deopt(b)) - absent(b) | b in x]);

predicate xsolve_show(string: name, array[int] of int: shape, array[int] of var opt int: x) =
  let { int: none = min([0] ++ [if has_bounds(deopt(v)) then lb(deopt(v)) else -1000000000 endif | v in x]) - 1 } in
  xsolve_output(name, false, shape, [], [none], [if occurs(v) then deopt(v) else none endif | v in x]);
