% MiniZinc includes this file in every model that it flattens for xsolve.

include "nosets.mzn";
include "xsolve.mzn";

% Half reification, which spares the engine the negation of a constraint. A
% comparison with a constant is reified in full, since it is a literal already.
predicate int_lin_eq_imp(array[int] of int: as, array[int] of var int: bs, int: c, var bool: r);
predicate int_lin_ne_imp(array[int] of int: as, array[int] of var int: bs, int: c, var bool: r);
predicate int_lin_le_imp(array[int] of int: as, array[int] of var int: bs, int: c, var bool: r);

predicate int_eq_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_eq_reif(a, b, r) else int_lin_eq_imp([1, -1], [a, b], 0, r) endif;
predicate int_ne_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_ne_reif(a, b, r) else int_lin_ne_imp([1, -1], [a, b], 0, r) endif;
