% xsolve includes this when it wants to know where each constraint comes from. The compiler
% would else merge a constraint with an equal condition elsewhere, and forget its name and place.
predicate int_eq(var int: a, var int: b) :: no_cse;
predicate int_ne(var int: a, var int: b) :: no_cse;
predicate int_le(var int: a, var int: b) :: no_cse;
predicate int_lt(var int: a, var int: b) :: no_cse;
predicate int_lin_eq(array[int] of int: as, array[int] of var int: bs, int: c) :: no_cse;
predicate int_lin_ne(array[int] of int: as, array[int] of var int: bs, int: c) :: no_cse;
predicate int_lin_le(array[int] of int: as, array[int] of var int: bs, int: c) :: no_cse;
predicate set_in(var int: x, set of int: S) :: no_cse;
predicate bool_eq(var bool: a, var bool: b) :: no_cse;
