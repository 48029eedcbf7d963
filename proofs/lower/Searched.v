(* The bounds that end in a search, for the hints of data/submarine-records.txt. A hint has N, the bound, q and the
   numbers that its theorem needs. Each search runs once, at its Qed. *)
From Reckon Require Import Game Classes Weights Rainbows Profiles Equality.
From Reckon Require Hints.
From mathcomp Require Import all_ssreflect.
Set Implicit Arguments. Unset Strict Implicit.

Definition claim (hint : nat * nat * nat * seq nat) := hint.1.1.
Definition proved (claims : seq (nat * nat)) := forall N B, (N, B) \in claims -> at_least N B.

(* With N = m * p^(k+1), the test refutes one shot less than the bound. *)
Definition passes (test : nat -> nat -> nat -> nat -> seq nat -> bool) hint :=
  let: (N, B, q, numbers) := hint in let p := pdiv q in let m := N %/ q in let k := (logn p q).-1 in
  [&& 0 < m, prime p, coprime m p, N == m * (p * p ^ k), 0 < B & test m p k B.-1 numbers].

Lemma passesP (test : nat -> nat -> nat -> nat -> seq nat -> bool) hints :
  (forall m p k L s numbers, split_win m p k L s -> ~~ test m p k L numbers) ->
  all (passes test) hints -> proved (map claim hints).
Proof.
move=> sound /allP all_pass _ _ /mapP [[[[N B] q] numbers] /all_pass /and5P [m0 pp co /eqP NE /andP [B0 ok]] [-> ->]].
rewrite -(prednK B0) NE; apply: at_least_succ => s /(SplitWin m0 pp co) /(sound _ _ _ _ _ numbers).
by rewrite ok.
Qed.

Theorem by_weights : proved (map claim Hints.weights).
Proof.
apply: (@passesP (fun m p k L numbers => (p == 2) &&
  weights_test m (2 * 2 ^ k) L (reshape (nseq (size numbers %/ (m * m)) (m * m)) numbers))).
  by move=> m p k L s numbers; case: eqP => // -> /weights_refute; apply.
vm_cast_no_check (erefl true).
Qed.

Theorem by_rainbows : proved (map claim Hints.rainbow).
Proof.
apply: (@passesP (fun m p k L numbers => (k == 0) && rainbow_test m p L (nth 0 numbers 0) (nth 0 numbers 1))).
  by move=> m p k L s numbers; case: eqP => // -> /rainbow_bound; apply.
vm_cast_no_check (erefl true).
Qed.

(* The list has h for each prime 2h + 1, so that a prime that serves two N is searched once. *)
Lemma equalityP halves m p k L s : all table_is_complete halves -> split_win m p k L s ->
  ~~ [&& k == 0, p == (2 * p./2).+1, p./2 \in halves & equality_test m p./2 L].
Proof.
move: p./2 => h /allP complete win; apply/and4P=> -[/eqP k0 /eqP pE /complete table].
by rewrite k0 pE in win; apply/negP/(equality_bound win table).
Qed.

Definition halves := Eval vm_compute in undup [seq hint.1.2./2 | hint <- Hints.equality].

Lemma tables_are_complete : all table_is_complete halves.
Proof. vm_cast_no_check (erefl true). Qed.

Theorem by_equality : proved (map claim Hints.equality).
Proof.
refine (passesP (fun m p k L s _ => @equalityP halves m p k L s tables_are_complete) _).
vm_cast_no_check (erefl true).
Qed.

Definition bounds := map claim Hints.weights ++ map claim Hints.rainbow ++ map claim Hints.equality.

Theorem bounds_hold : proved bounds.
Proof.
by move=> N B; rewrite /bounds 2!mem_cat => /or3P []; [apply: by_weights | apply: by_rainbows | apply: by_equality].
Qed.
