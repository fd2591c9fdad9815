include "xsolve.mzn";

predicate symmetry_breaking_constraint(var bool: b) = b;
predicate redundant_constraint(var bool: b) = b;

% The index is passed as it is: a shifted copy would hide its holes from the engine.
predicate array_var_int_element_nonshifted(var int: idx, array[int] of var int: xs, var int: y) =
  xsolve_element(idx, xsolve_first(index_set(xs)), array1d(xs), y);
predicate array_var_bool_element_nonshifted(var int: idx, array[int] of var bool: xs, var bool: y) =
  xsolve_element(idx, xsolve_first(index_set(xs)), array1d(xs), y);
predicate array_var_set_element_nonshifted(var int: idx, array[int] of var set of int: xs, var set of int: y) =
  array_var_set_element(idx - xsolve_first(index_set(xs)) + 1, array1d(xs), y);
predicate array_var_float_element_nonshifted(var int: idx, array[int] of var float: xs, var float: y);
