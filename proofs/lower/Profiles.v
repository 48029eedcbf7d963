(* The profiles of the covers of the plane mod p = 2h + 1 that have just B = 3h + 2 lines, and no full direction.
   Such a profile uses h + 2 directions, and its numbers of repeats solve linear equations mod p - 1. A search
   solves them for every set of directions, up to the maps z -> a z + b, and finds each solution in the table. *)
From Reckon Require Import Lists Sums Lacunary.
From mathcomp Require Import all_ssreflect ssralg zmodp zify.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.

(** * The table *)

(* A profile lists the numbers of lines in the directions that it uses. The profiles A, C and E of the manual have
   0, 2 and 4 directions with five lines. *)
Definition fives h := if h == 8 then [:: 0; 2; 4] else [:: 0].
Definition short_profile h c := nseq (2 + c) 1 ++ nseq (h - 2 * c) 3 ++ nseq c 5.
Definition three_or_five n := (n == 3) || (n == 5).
Definition in_table h profile :=
  if has (leq h.+1) profile then ~~ has three_or_five profile
  else has (fun c => perm_eq profile (short_profile h c)) (fives h).

(** * Linear equations mod n *)

(* The function f, with its first n values worked out beforehand. *)
Fixpoint recall A (known : seq A) i :=
  if known is y :: known then if i is i.+1 then recall known i else Some y else None.
Definition memo A n (f : nat -> A) := let known := mkseq f n in fun x => if recall known x is Some y then y else f x.
Definition memo2 A n (f : nat -> nat -> A) := memo n (fun x => memo n (f x)).

Lemma memoE A n (f : nat -> A) x : memo n f x = f x.
Proof.
suff from j i : odflt (f (j + i)) (recall (map f (iota j n)) i) = f (j + i) by apply: (from 0).
by elim: n j i => // n IH j [|i] /=; rewrite ?addn0 // -addSnnS.
Qed.

Fixpoint dot (row e : seq nat) := if e is x :: e then head 0 row * x + dot (behead row) e else 0.

Section Solve.
(* These functions are given as tables, which are quicker than arithmetic in unary. *)
Variables (n : nat) (linear : nat -> nat -> nat -> nat) (roots : nat -> nat -> seq nat).
Hypothesis linearE : forall a x r, linear a x r = (a * x + r) %% n.
Hypothesis rootsE : forall a r, roots a r = [seq x <- iota 0 n.+1 | n %| a * x + r].

Fixpoint combine (add : nat -> nat -> nat) row row' :=
  if row' is y :: row' then add y (head 0 row) :: combine add (behead row) row' else row.

(* Euclid's algorithm, on the first entries of two equations. It leaves a pivot, and an equation without the first
   unknown. *)
Fixpoint euclid fuel pivot row :=
  match row, fuel with
  | 0 :: row, _ => (pivot, row)
  | y :: _, fuel.+1 =>
    euclid fuel row (if head 0 pivot %/ y is t.+1 then combine (linear (n - t.+1)) pivot row else pivot)
  | _, _ => (pivot, [::])
  end.

Fixpoint eliminate rows :=
  if rows is row :: rows then
    let: (pivot, rest) := eliminate rows in let: (pivot, row) := euclid n pivot row in (pivot, row :: rest)
  else ([:: n], [::]).

Fixpoint residue (terms : seq (nat -> nat -> nat)) (e : seq nat) :=
  if e is x :: e then if terms is add :: terms then add x (residue terms e) else 0 else 0.

(* Puts x before e, for each of the xs that is at most [spare]. *)
Fixpoint extend spare (e : seq nat) xs found :=
  if xs is x :: xs then
    if Nat.leb x spare then (spare - x, x :: e) :: extend spare e xs found else extend spare e xs found
  else found.

(* A list that has each solution in k unknowns whose sum is at most n, with the amount by which it is less. *)
Fixpoint solve k rows : seq (nat * seq nat) :=
  if k is k.+1 then
    let: (pivot, rest) := eliminate rows in
    let first := roots (head 0 pivot) in let terms := map linear (behead pivot) in
    foldr (fun '(spare, e) => extend spare e (first (residue terms e))) [::] (solve k rest)
  else [:: (n, [::])].

Let dot_nil e : dot [::] e = 0. Proof. by elim: e. Qed.

Let combine_solves t row row' e : n %| dot row e -> n %| dot row' e -> n %| dot (combine (linear t) row row') e.
Proof.
move=> solves /(dvdn_mull t) /(dvdn_add solves); rewrite /dvdn; congr (_ == _).
elim: row' row e {solves} => [|y row' IH] row e; first by rewrite dot_nil muln0 addn0.
case: e => [|x e] /=; first by rewrite muln0.
rewrite linearE -[RHS]modnDm -IH modnMml modnDm.
by rewrite mulnDr mulnDl mulnA addnACA [_ * x + _]addnC.
Qed.

Let euclid_solves fuel pivot row x e : n %| dot pivot (x :: e) -> n %| dot row (x :: e) ->
  n %| dot (euclid fuel pivot row).1 (x :: e) /\ n %| dot (euclid fuel pivot row).2 e.
Proof.
elim: fuel pivot row => [|fuel IH] pivot [|[|y] row] solves solves'; cbn [euclid fst snd];
  try by split; rewrite // dot_nil.
by apply: IH => //; case: (_ %/ _) => // t; apply: combine_solves.
Qed.

Let extendE spare e xs found :
  extend spare e xs found = [seq (spare - x, x :: e) | x <- xs & x <= spare] ++ found.
Proof. by elim: xs => //= x xs ->; rewrite (_ : Nat.leb _ _ = (x <= spare)); [case: ifP | clear; lia]. Qed.

Lemma solve_complete e rows : sumn e <= n -> all (fun row => n %| dot row e) rows ->
  (n - sumn e, e) \in solve (size e) rows.
Proof.
elim: e rows => [|x e IH] rows small solves; first by rewrite subn0 mem_head.
have : n %| dot (eliminate rows).1 (x :: e) /\ all (fun row => n %| dot row e) (eliminate rows).2.
  elim: rows solves => [_|row rows IHrows /andP [solves /IHrows]]; first by rewrite /= dot_nil addn0 dvdn_mulr.
  cbn [eliminate]; case: (eliminate rows) => pivot rest [/(euclid_solves n) /(_ solves)].
  by case: euclid => ? ? [? ?] ?; split=> //; apply/andP.
cbn [solve size]; case: (eliminate rows) => pivot rest [first /(IH _ (leq_trans (leq_addl x _) small)) listed].
elim: (solve _ _) listed => // -[spare e'] found more; rewrite [foldr _ _ _]/= extendE mem_cat.
case/predU1P=> [[<- <-]|/more ->]; last exact: orbT.
apply/orP; left; apply/mapP; exists x; last by rewrite /= addnC subnDA.
rewrite rootsE !mem_filter mem_iota ltnS (leq_trans (leq_addr _ _) small) leq_subRL; last first.
  exact: leq_trans (leq_addl x _) small.
rewrite addnC small /dvdn -modnDmr.
suff -> : residue (map linear (behead pivot)) e = dot (behead pivot) e %[mod n] by rewrite modnDmr /= andbT.
elim: (e) (behead pivot) => [|y ys IHy] [|a row] //=; first by rewrite dot_nil.
by rewrite linearE modn_mod -modnDmr IHy modnDmr.
Qed.

End Solve.

(** * Sets of directions, up to symmetry *)

(* A set is a word of bits. We need only the word of each orbit that is greatest as a binary number. *)
Fixpoint value (word : seq bool) := if word is bit :: word then bit * 2 ^ size word + value word else 0.

Lemma value_small word : value word < 2 ^ size word.
Proof. by elim: word => //= -[] word; rewrite expnS; lia. Qed.

(* The bits that are known, read in the order g, already make a greater word. *)
Fixpoint beats known (g : seq nat) (word : seq bool) :=
  if g is j :: g then if word is bit :: word then
    if nth false known j then if bit then beats known g word else true
    else if bit then false else beats known g word
  else false else false.

Lemma beats_value known (f : nat -> bool) g word rest : (forall j, nth false known j -> f j) ->
  size g = size (word ++ rest) -> beats known g word -> value (word ++ rest) < value (map f g).
Proof.
move=> right; elim: g word => // j g IH [|bit word] //= [sizeE]; rewrite size_map sizeE.
move: (value_small (word ++ rest)) (IH word sizeE) (right j); move: (2 ^ _) (value _) (value _) => top x y.
by clear; case: (nth _ _ _) bit (f j) (beats _ _ _) => [] [] [] [] //=; lia.
Qed.

Section Orbits.
Variables (beaten leaf : seq bool -> bool).

(* Every way to go on with k more bits, of which n are set, is beaten or passes the test. *)
Fixpoint explore k n word :=
  if k < n then true else
  if k is k.+1 then
    (if n is n.+1 then if beaten (rcons word true) then true else explore k n (rcons word true) else true) &&
    explore k n (rcons word false)
  else leaf word.

Lemma exploreP rest word : explore (size rest) (count id rest) word ->
  leaf (word ++ rest) \/ exists start rest', word ++ rest = start ++ rest' /\ beaten start.
Proof.
elim: rest word => [|bit rest IH] word; first by rewrite cats0; left.
cbn [explore size]; rewrite ltnNge (count_size id (bit :: rest)) -cat_rcons.
case: bit => /andP []; last by move=> _ /IH.
by case: ifP => [lost _ _|_ /IH //]; right; exists (rcons word true), rest.
Qed.

End Orbits.

(** * The search *)

Section Search.
Variable h : nat.
Local Notation n := (2 * h).
Local Notation p := n.+1.

(* The map that takes 0 and 1 to the two given numbers. *)
Definition affine zero one := if zero == one then [::] else mkseq (fun x => (zero + x * (one + p - zero)) %% p) p.
Definition beaten (maps : seq (seq (seq nat))) word :=
  ~~ every (fun row => every (fun g => ~~ beats word g word) (mask word row)) (mask word maps).

(* Logarithms to the least base that has them all. The proof needs only that they turn products into sums. *)
Definition powers base := traject (fun x => x * base %% p) 1 n.
Definition logarithms := let base := find (uniq \o powers) (iota 0 p) in mkseq (index^~ (powers base)) p.
Definition additive (log : nat -> nat) :=
  (log 1 == 0) && all (fun x => all (fun y => log (x * y %% p) == log x + log y %[mod n]) (iota 1 n)) (iota 1 n).

(* The word marks the unused directions. Each gives an equation, and the repeats add up to n. *)
Definition all_in_table (solve : nat -> seq (seq nat) -> seq (nat * seq nat)) (logs : seq (seq nat)) word :=
  let rows := nseq (h + 2) 1 :: map (mask (map negb word)) (mask word logs) in
  every (fun '(spare, e) => if spare is 0 then in_table h (map S e) else true) (solve (h + 2) rows).

Definition table_is_complete :=
  let log := nth 0 logarithms in
  let plus := memo2 p (fun x y => (x + y) %% n) in
  let solve := solve n (memo2 p (fun a x => plus (a * x %% n)))
    (memo2 p (fun a r => [seq x <- iota 0 p | n %| a * x + r])) in
  additive log &&
  explore (beaten (table p affine)) (all_in_table solve (table p (fun x j => log ((j + p - x) %% p)))) p h.-1 [::].

(** * The search misses nothing *)

Hypotheses (pp : prime p) (complete : table_is_complete).
Local Notation F := 'F_p.
Implicit Types k : F -> nat.

Lemma big_field R idx (op : Monoid.com_law idx) (f : F -> R) :
  \big[op/idx]_(r < p) f r%:R%R = \big[op/idx]_x f x.
Proof.
rewrite -(big_mkord xpredT (fun r => f r%:R%R)) -[X in index_iota 0 X](Fp_cast pp) big_mkord.
by apply: eq_bigr => x _; rewrite natr_Zp.
Qed.

Let sum_iota (f : F -> nat) : \sum_(r <- iota 0 p) f r%:R%R = \sum_x f x.
Proof. by rewrite -big_field -(big_mkord xpredT (fun r => f r%:R%R)). Qed.

(* What equality in Lemma A says of a profile, which has k x lines in the direction x. *)
Definition tight k := [/\ \sum_x (k x).-1 = n, \sum_x (0 < k x) = h + 2 &
  forall x, k x = 0 -> (\prod_(j : F) (j - x) ^+ (k j).-1 = 1)%R].

Definition tabled k := exists2 profile, in_table h profile &
  forall f : nat -> nat, \sum_x f (k x) = h.-1 * f 0 + \sum_(i <- profile) f i.

Theorem lemma_a k : lacunary p p (fun r => k r%:R%R) -> (forall x, k x < p) ->
  3 * h + 2 <= \sum_x k x /\ (\sum_x k x <= 3 * h + 2 -> tight k).
Proof.
move=> gap not_full; have := @wronskian p pp 1 (fun r => k r%:R%R); rewrite muln1.
case/(_ gap) => [|[e /(lacunary_total pp) + full]]; last first.
  by rewrite big1 // => r _; move: (full r) (not_full r%:R%R); case: (e r) => // ?; rewrite mulnS; lia.
have := @repeats p pp 0 (fun r => k r%:R%R); rewrite expn1 expn0 (eq_bigr _ (fun _ _ => subn1 _)) => /(_ gap).
have split : \sum_x k x = \sum_x (k x).-1 + \sum_x (0 < k x).
  by rewrite -big_split; apply: eq_bigr => x _; case: (k x) => //= ?; rewrite addn1.
have one x := @repeats_one p pp _ x gap; rewrite (big_field _ k) (big_field _ (fun x => (k x).-1)) in one *.
move: (\sum_x k x) split => total; set repeated := \sum_x _ in one *; set used := \sum_x _ => split many fewer.
split=> [|least]; first lia.
split=> [||x unused]; rewrite -/repeated -/used; [lia | lia |].
rewrite -big_field -[RHS](one x) ?natr_Zp //; first lia.
by rewrite -[X in _ < X](Fp_cast pp).
Qed.

Let affine_inj (a b : F) : a != 0%R -> injective (fun x => b + x * a)%R.
Proof. by move=> a0 x y /addrI /(mulIf a0). Qed.

Lemma tight_affine k a b : a != 0%R -> tight k -> tight (fun x => k (b + x * a)%R).
Proof.
move=> a0 []; rewrite [in X in X = n](reindex_inj (affine_inj (b := b) a0)) => repeated.
rewrite (reindex_inj (affine_inj (b := b) a0)) => used one; split=> // x /one.
rewrite [in X in X -> _](reindex_inj (affine_inj (b := b) a0)) /=.
under eq_bigr do rewrite [X in (X - _)%R]addrC addrKA -mulrBl exprMn.
rewrite big_split prodrXr /= repeated (_ : a ^+ n = 1)%R ?mulr1 //.
by apply: (mulIf a0); rewrite -exprSr mul1r -[a]natr_Zp (PrimePower.fermat pp _ 1).
Qed.

Let log := nth 0 logarithms.
Let difference j x : x < p -> ((j + p - x)%:R = j%:R - x%:R :> F)%R.
Proof. by move=> xp; rewrite natrB ?natrD ?char_Fp_0 ?addr0 // ltnW // ltn_addl. Qed.

(* A product that is 1 has the logarithm 0. *)
Lemma log_product (js : seq nat) (y : nat -> F) (e : nat -> nat) : (forall j, j \in js -> y j != 0%R) ->
  (\prod_(j <- js) y j ^+ e j = 1)%R -> n %| dot [seq log (y j) | j <- js] (map e js).
Proof.
case/andP: complete => /andP [/eqP log1 /allP adds] _; rewrite -/log in log1 adds.
have val1 : (1%R : F) = 1 :> nat by rewrite /= Fp_cast // modn_small // prime_gt1.
pose has_log (x : F) l := x != 0%R /\ log x = l %[mod n].
have one : has_log 1%R 0 by split; rewrite ?oner_neq0 // val1 log1.
have mul x l x' l' : has_log x l -> has_log x' l' -> has_log (x * x')%R (l + l').
  have listed (z : F) : z != 0%R -> val z \in iota 1 n.
    by rewrite mem_iota lt0n add1n -val_eqE => ->; rewrite -[X in _ < X](Fp_cast pp) /=.
  move=> [x0 lx] [x'0 lx']; split; first exact: mulf_neq0.
  rewrite -modnDm -lx -lx' modnDm -(eqP (allP (adds _ (listed x x0)) _ (listed x' x'0))).
  by rewrite -(val_Fp_nat pp) natrM !natr_Zp.
move=> nonzero product.
suff [_] : has_log (\prod_(j <- js) y j ^+ e j)%R (dot [seq log (y j) | j <- js] (map e js)).
  by rewrite product val1 log1 mod0n /dvdn => <-.
elim: js nonzero {product} => [|j js IH] nonzero; rewrite ?big_nil ?big_cons //=; apply: (mul); last first.
  by apply: IH => i iin; rewrite nonzero // inE iin orbT.
by elim: (e j) => [|i IHi]; rewrite ?muln0 // mulnS exprS; apply: mul => //; split; rewrite ?nonzero ?mem_head.
Qed.

Let word k := mkseq (fun r => k r%:R%R == 0) p.

Let unused_count k : tight k -> \sum_x (k x == 0) = h.-1.
Proof.
case=> _ used _; suff : \sum_x (k x == 0) + \sum_x (0 < k x) = p by rewrite used; move: (\sum_x _) => ?; lia.
by rewrite -big_split -[RHS](card_Fp pp) -sum1_card; apply: eq_bigr => x _; case: (k x).
Qed.

Lemma solved k (solve : nat -> seq (seq nat) -> seq (nat * seq nat)) : tight k ->
  (forall e rows, sumn e <= n -> all (fun row => n %| dot row e) rows -> (n - sumn e, e) \in solve (size e) rows) ->
  all_in_table solve (table p (fun x j => log ((j + p - x) %% p))) (word k) -> tabled k.
Proof.
move=> is_tight solves; have [repeated used one] := is_tight.
pose js := [seq j <- iota 0 p | k j%:R%R != 0]; pose e := [seq (k j%:R%R).-1 | j <- js].
have sums (f : nat -> nat) : \sum_x f (k x) = h.-1 * f 0 + \sum_(i <- map S e) f i.
  rewrite -(unused_count is_tight) big_distrl -!sum_iota !big_map big_filter [X in _ + X]big_mkcond -big_split.
  by apply: eq_bigr => j _; case: (k _); rewrite //= mul1n addn0.
have sizeE : size e = h + 2 by rewrite -used (sums (leq 1)) muln0 big_map -sum1_size.
have sumE : sumn e = n by rewrite -repeated (sums predn) muln0 big_map sumnE.
rewrite /all_in_table everyE -sizeE => /allP /(_ (0, e)) listed; exists (map S e) => //.
apply: listed; rewrite -{1}(subnn n) -{2}sumE; apply: solves; first by rewrite sumE.
apply/andP; split.
  by rewrite (_ : dot _ e = sumn e); [rewrite sumE | elim: (e) => //= x ? ->; rewrite mul1n].
rewrite /table /word /mkseq -map_comp -map_mask -filter_mask; apply/allP=> _ /mapP [_ /mapP [x + ->] ->].
rewrite mem_filter mem_iota -map_mask -filter_mask -/js => /and3P [/eqP unused _ xp].
under eq_map do rewrite -(val_Fp_nat pp) difference //.
apply: (@log_product js (fun j => j%:R - x%:R)%R) => [j|].
  by rewrite mem_filter subr_eq0 => /andP [+ _]; apply: contraNneq => ->; rewrite unused.
rewrite -[RHS](one _ unused) -big_field big_filter big_mkcond -[iota 0 p]/(index_iota 0 p) big_mkord.
by apply: eq_bigr => j _; case: (k _).
Qed.

Theorem tight_tabled k : tight k -> tabled k.
Proof.
have [gap] := ubnP (2 ^ p - value (word k)); elim: gap k => // gap IH k near is_tight.
case/andP: complete => _; set leaf := all_in_table _ _; set lost := beaten _ => all_explored.
have [||[start [rest [wordE]]]] := @exploreP lost leaf (word k) [::].
- by rewrite size_mkseq count_map -sumn_count sumnE big_map (sum_iota (fun x => k x == 0)) unused_count.
- by apply: solved => //; apply: solve_complete => *; rewrite /memo2 !memoE ?modnDml.
rewrite /lost /beaten everyE => /allPn [_ /mem_mask /mapP [zero + ->]]; rewrite mem_iota => /andP [_ zp].
rewrite everyE => /allPn [_ /mem_mask /mapP [one + ->]]; rewrite mem_iota negbK /affine => /andP [_ op].
case: eqP => // apart greater; pose a : F := (one%:R - zero%:R)%R; pose k' x := k (zero%:R + x * a)%R.
have a0 : a != 0%R by rewrite subr_eq0 -val_eqE /= !val_Fp_nat // !modn_small // eq_sym; apply/eqP.
have more : value (word k) < value (word k').
  rewrite [word k]wordE.
  rewrite (leq_trans (beats_value (f := fun r => k r%:R%R == 0) (rest := rest) _ _ greater)) // => [j||].
  - case: (ltnP j (size start)) => [early|?]; last by rewrite nth_default.
    have := nth_cat false start rest j; rewrite early -wordE nth_mkseq => [<- //|].
    by rewrite -(size_mkseq (fun r => k r%:R%R == 0) p) [mkseq _ _]wordE size_cat ltn_addr.
  - by rewrite -wordE !size_mkseq.
  by rewrite -map_comp; apply/eq_leq/congr1/eq_map => x /=; rewrite Fp_nat_mod // natrD natrM difference.
have [|profile listed sums] := IH k' _ (tight_affine _ a0 is_tight).
  rewrite -ltnS (leq_trans _ near) // ltnS ltn_sub2l //.
  by rewrite (leq_trans (value_small _)) ?size_mkseq.
by exists profile => // f; rewrite -sums (reindex_inj (affine_inj (b := zero%:R%R) a0)).
Qed.

End Search.
