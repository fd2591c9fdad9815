predicate fzn_cumulative_opt(array[int] of var opt int: start, array[int] of var int: duration,
                             array[int] of var int: resource, var int: capacity) =
  xsolve_cumulative([occurs(s) | s in start], [deopt(s) | s in start], duration, resource, capacity);
