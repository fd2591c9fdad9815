% Jobs share one crew. Some must wait for others, and each has a day by which it is due.
include "cumulative.mzn";

int: jobs;
int: crew;
array[1..jobs] of int: days;
array[1..jobs] of int: hands;
array[1..jobs] of int: due;
array[int, 1..2] of 1..jobs: order;

array[1..jobs] of var 0..sum(days): start;

constraint :: "crew" cumulative(start, days, hands, crew);
constraint :: "order" forall(k in index_set_1of2(order))(start[order[k, 1]] + days[order[k, 1]] <= start[order[k, 2]]);
constraint :: "due" forall(j in 1..jobs)(start[j] + days[j] <= due[j]);

solve minimize sum(j in 1..jobs)(start[j] + days[j]);
