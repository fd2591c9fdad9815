predicate fzn_bin_packing_load(array[int] of var int: load, array[int] of var int: bin, array[int] of int: weight) =
  forall(b in bin)(b in index_set(load)) /\ forall(l in load)(l in 0..sum(weight)) /\
  xsolve_bin_packing(bin, weight, load, xsolve_first(index_set(load)));
