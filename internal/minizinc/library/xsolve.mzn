% The constraints that xsolve reads beside FlatZinc's own. Arrays in FlatZinc lose
% their index sets, so an argument "first" gives the index of an array's first entry.

predicate xsolve_all_different(array[int] of var int: x);

% x[index] = y.
predicate xsolve_element(var int: index, int: first, array[int] of var int: x, var int: y);

% The tuples are listed one after another.
predicate xsolve_table(array[int] of var int: x, array[int] of int: tuples);

% The states are numbered from 1, and 0 rejects. "next" has a row for each state, with
% an entry for each of so many symbols, the least of which is "first".
predicate xsolve_regular(array[int] of var int: x, int: first, int: symbols, array[int] of int: next,
                         int: start, set of int: accepting);

% The two arrays have one length.
predicate xsolve_inverse(array[int] of var int: f, int: first_f, array[int] of var int: g, int: first_g);
predicate xsolve_lex_less(array[int] of var int: x, array[int] of var int: y);
predicate xsolve_lex_lesseq(array[int] of var int: x, array[int] of var int: y);

% A lone node is a circuit.
predicate xsolve_circuit(array[int] of var int: next, int: first);
predicate xsolve_subcircuit(array[int] of var int: next, int: first);

predicate xsolve_bin_packing(array[int] of var int: bin, array[int] of int: size, array[int] of var int: load, int: first);

% These ignore the tasks that are not present, and allow no negative length, demand or
% capacity. In the first two, a task of length 0 may not lie strictly inside another.
predicate xsolve_no_overlap(array[int] of var bool: present, array[int] of var int: start, array[int] of var int: length);
predicate xsolve_no_overlap_2d(array[int] of var bool: present, array[int] of var int: x, array[int] of var int: width,
                               array[int] of var int: y, array[int] of var int: height);
predicate xsolve_cumulative(array[int] of var bool: present, array[int] of var int: start, array[int] of var int: length,
                            array[int] of var int: demand, var int: capacity);

function int: xsolve_first(set of int: indices) = if card(indices) = 0 then 1 else min(indices) endif;

test xsolve_natural(array[int] of var int: x) = forall(v in x)(if has_bounds(v) then lb(v) >= 0 else false endif);

% x, cut to the length of y if that is shorter.
function array[int] of var int: xsolve_cut(array[int] of var int: x, array[int] of var int: y) =
  [array1d(x)[i] | i in 1..min(length(x), length(y))];

% Where one array begins with the other, the shorter comes first.
predicate xsolve_lex(array[int] of var int: x, array[int] of var int: y, bool: strict) =
  if length(x) > length(y) \/ (strict /\ length(x) = length(y))
  then xsolve_lex_less(xsolve_cut(x, y), xsolve_cut(y, x))
  else xsolve_lex_lesseq(xsolve_cut(x, y), xsolve_cut(y, x))
  endif;

% MiniZinc lets the sides of a box be negative, which only the pairwise form can express.
predicate xsolve_boxes(array[int] of var bool: present, array[int] of var int: x, array[int] of var int: width,
                       array[int] of var int: y, array[int] of var int: height) =
  if xsolve_natural(width ++ height) then xsolve_no_overlap_2d(present, x, width, y, height) else
    forall(i, j in index_set(x) where i < j)(
      present[i] /\ present[j] ->
        exists(a, b in {i, j} where a != b)(x[a] + width[a] <= x[b] \/ y[a] + height[a] <= y[b]))
  endif;
