% seen[i] is a function of the entries before the i-th, so a clause can speak of them all at once.
predicate fzn_value_precede_int(int: before, int: after, array[int] of var int: xs) =
  let { array[int] of var int: x = array1d(xs); array[1..length(x)] of var bool: seen } in
  forall(i in 1..length(x))(
    seen[i] = if i = 1 then false else seen[i - 1] \/ x[i - 1] = before endif /\
    (x[i] = after -> seen[i]));
