predicate fzn_inverse(array[int] of var int: f, array[int] of var int: invf) =
  if length(f) != length(invf) then false else
    forall(j in f)(j in index_set(invf)) /\ forall(i in invf)(i in index_set(f)) /\
    xsolve_inverse(f, xsolve_first(index_set(f)), invf, xsolve_first(index_set(invf)))
  endif;
