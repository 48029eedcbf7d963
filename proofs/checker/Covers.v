(* The search for the shots mod q, once those mod m are fixed.

   Each coset comes with the list of the times that hit it, and their shots must cover the plane
   mod q. The search takes a point that is not yet covered, and tries each unused time as the one
   that covers it. When a coset is covered it goes on to the next. The order of the cosets
   affects only the time that this takes. *)
From Reckon Require Import Game Lists Symmetry.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * The program *)

(* A point (a, v) is the list of its places a + v d, for each direction d. *)
Definition point q a v := mkseq (fun d => (a + v * d) %% q) q.
Definition plane q := [seq point q a v | a <- iota 0 q, v <- iota 0 q].

(* The shots that have been chosen, by time. *)
Definition fired := seq (option nat).
Definition unused (F : fired) t := if nth None F t is None then true else false.

(* An unused time, with its direction and the shots that earlier branches have ruled out. *)
Record slot := Slot { time : nat; direction : nat; banned : seq nat }.

Fixpoint missed d s (points : seq (seq nat)) :=
  if points is P :: rest then if eqn (nth 0 P d) s then missed d s rest else P :: missed d s rest else [::].

(* Does [try] accept each slot of [later] as the one that covers P? *)
Fixpoint branches (try : slot -> nat -> seq slot -> bool) (P : seq nat) (earlier later : seq slot) :=
  if later is x :: rest then
    let s := nth 0 P (direction x) in
    if has (eqn s) (banned x) then branches try P (x :: earlier) rest else
    if try x s (catrev earlier rest)
    then branches try P (Slot (time x) (direction x) (s :: banned x) :: earlier) rest else false
  else true.

(* Does [next] refute every way to cover the points? *)
Fixpoint each_cover fuel (next : fired -> bool) F points slots :=
  if points is P :: rest then
    if fuel is fuel'.+1 then
      let try x s := each_cover fuel' next (set_nth None F (time x) (Some s)) (missed (direction x) s rest) in
      branches try P [::] slots
    else false
  else next F.

Definition uncovered q (F : fired) ts points :=
  foldr (fun t points => if nth None F t is Some s then missed (t %% q) s points else points) points ts.

(* A coset comes with a handicap. One with q parallel lines is covered by any order of their
   shots, which makes many cases and rules out little, so it should wait. *)
Definition handicapped q (ts : seq nat) :=
  (if has (fun d => q <= count (fun t => t %% q == d) ts) (iota 0 q) then 3 else 0, ts).

(* The coset with the fewest unused times comes first. *)
Definition by_freedom F (cosets : seq (nat * seq nat)) :=
  map snd (sort (fun x y => x.1 <= y.1) [seq (c.1 + count (unused F) c.2, c) | c <- cosets]).

Fixpoint search fuel q points cosets F :=
  if fuel is fuel'.+1 then
    if by_freedom F cosets is (_, ts) :: rest then
      let slots := [seq Slot t (t %% q) [::] | t <- ts & unused F t] in
      each_cover (size slots).+1 (search fuel' q points rest) F (uncovered q F ts points) slots
    else false
  else false.

(* Two times of the smallest coset that has such a pair, whose difference is a unit. *)
Definition anchors q cosets :=
  let pairs ts := [seq (t, u - t) | t <- ts, u <- [seq u <- ts | coprime q (u - t)]] in
  head (0, 1) (flatten [seq pairs c.2 | c <- by_freedom [::] cosets]).

Definition no_covers q cosets :=
  let cosets := map (handicapped q) cosets in
  let: (t, d) := anchors q cosets in
  let F := set_nth None (set_nth None [::] t (Some 0)) (t + d) (Some 0) in
  coprime q d && search (size cosets) q (plane q) cosets F.

(** * The search never refutes shots that cover every coset *)

Lemma missedE d s points : missed d s points = [seq P <- points | nth 0 P d != s].
Proof. by elim: points => //= P rest ->; rewrite eqnE; case: eqP. Qed.

Lemma by_freedom_sub F cosets : {subset by_freedom F cosets <= cosets}.
Proof. by move=> ts /mapP [x]; rewrite mem_sort => /mapP [us ? ->] ->. Qed.

Section Sound.
Variables (q : nat) (s : nat -> nat).
Hypothesis q0 : 0 < q.

Definition agrees (F : fired) := forall t x, nth None F t = Some x -> s t %% q = x.
Let holds (P : seq nat) x := nth 0 P (direction x) == s (time x) %% q.
Let allowed x := s (time x) %% q \notin banned x.

Lemma agrees_set F t : agrees F -> agrees (set_nth None F t (Some (s t %% q))).
Proof. by move=> ok u x; rewrite nth_set_nth /=; case: eqP => [-> []|_ /ok]. Qed.

(* The branch of the first slot that holds P is tried, and no ban so far is wrong. *)
Lemma branches_sound try P earlier later :
  all allowed (earlier ++ later) -> has (holds P) later -> branches try P earlier later ->
  exists x others, [/\ try x (s (time x) %% q) others, all allowed others &
    forall Q, has (holds Q) (earlier ++ later) = has (holds Q) (x :: others)].
Proof.
elim: later earlier => [//|x rest IH] earlier; rewrite all_cat /= => /and3P [ok_e ok_x ok_r].
rewrite (eq_has (a2 := pred1 (nth 0 P (direction x)))) ?has_pred1; last by move=> y; rewrite /= eq_sym.
have moved y Q : holds Q y = holds Q x ->
    has (holds Q) (earlier ++ x :: rest) = has (holds Q) ((y :: earlier) ++ rest).
  by move=> e; rewrite /= !has_cat /= e orbCA.
have [/eqP -> _|ne /= later] := boolP (holds P x).
  rewrite (negbTE ok_x); case: ifP => // tried _; exists x, (catrev earlier rest); split=> //.
    by rewrite catrevE all_cat all_rev ok_e.
  by move=> Q; rewrite catrevE !has_cat has_rev /= orbCA.
case: ifP => _; last case: ifP => // _.
all: case/IH => // [|y [others [tried ok same]]];
  last by exists y, others; split=> // Q; rewrite -[RHS]same; apply: moved.
  by rewrite /= all_cat ok_x ok_e.
by rewrite /= all_cat ok_e ok_r /allowed inE negb_or eq_sym ne /= andbT.
Qed.

Lemma each_cover_sound fuel (next : fired -> bool) F points slots :
  (forall F, agrees F -> ~ next F) -> agrees F -> all allowed slots ->
  {in points, forall P, has (holds P) slots} -> ~ each_cover fuel next F points slots.
Proof.
move=> sound; elim: fuel F points slots => [|fuel IH] F [|P rest] slots okF ok held //=; try exact: sound.
case/branches_sound => // [|x [others [tried ok' same]]]; first exact/held/mem_head.
apply: IH tried => // [|Q]; first exact: agrees_set.
rewrite missedE mem_filter => /andP [ne Qin].
by have := held Q; rewrite inE Qin orbT same /= /holds (negbTE ne); apply.
Qed.

Lemma uncovered_sound F ts points P : P \in uncovered q F ts points ->
  P \in points /\ {in ts, forall t, nth None F t != Some (nth 0 P (t %% q))}.
Proof.
elim: ts => [//|t ts IH] /=; case E: (nth None F t) => [x|].
  rewrite missedE mem_filter eq_sym => /andP [ne /IH [? rest]].
  by split=> // u /predU1P [->|/rest //]; rewrite E.
by case/IH => ? rest; split=> // u /predU1P [->|/rest //]; rewrite E.
Qed.

Lemma search_sound fuel cosets F :
  {in cosets, forall c, covered q s c.2} -> agrees F -> ~ search fuel q (plane q) cosets F.
Proof.
elim: fuel cosets F => [//|fuel IH] cosets F cover okF; rewrite /search -/search.
case: (by_freedom F cosets) (@by_freedom_sub F cosets) => [//|[k ts] rest] sub.
apply: each_cover_sound => // [F'||P].
- by apply: IH => us usin; apply/cover/sub; rewrite inE usin orbT.
- by rewrite all_map; apply/allP.
case/uncovered_sound => /allpairsP [[a v] [_ _ /= ->]] miss.
have [t tin e] := cover _ (sub _ (mem_head _ _)) a v.
have on : nth 0 (point q a v) (t %% q) = s t %% q.
  by rewrite nth_mkseq ?ltn_pmod // e -modnDmr modnMmr modnDmr.
rewrite has_map; apply/hasP; exists t; last exact/eqP.
rewrite mem_filter tin /unused; case E: (nth None F t) (miss t tin) => [x|//].
by rewrite on (okF _ _ E) eqxx.
Qed.
End Sound.

Theorem no_covers_sound q : 0 < q -> refutes q (no_covers q).
Proof.
move=> q0 s cosets cover; rewrite /no_covers; case: (anchors q _) => t d /andP [co].
have [c [w [/eqP first /eqP second]]] := two_zeros s t q0 co.
apply: (@search_sound q (fun t => s t + (c + w * t))) => // [_ /mapP [ts /cover ? ->]|]; first exact: covered_shift.
by rewrite -{2}second -first; do 2!apply: agrees_set; case.
Qed.
