predicate fzn_lex_less_bool(array[int] of var bool: xs, array[int] of var bool: ys) = xsolve_lex(xs, ys, true);
