include "fzn_value_precede_int.mzn";

% Clauses over the literals x = v, where the standard form takes running maxima.
predicate fzn_seq_precede_chain_int(array[int] of var int: xs) =
  forall(i in 1..length(xs))(array1d(xs)[i] <= i) /\
  if length(xs) = 0 then true else
    forall(v in 2..min(length(xs), ub_array(xs)))(fzn_value_precede_int(v - 1, v, xs))
  endif;
