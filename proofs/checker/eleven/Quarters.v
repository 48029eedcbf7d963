(* Refutes a pattern for N = 22, whose four cosets must each cover the plane mod 11.

   Let A and B be the smaller cosets of the velocities 0 and 1. They cut the times into quarters:
   those in both, those in A only, those in B only, and those in neither. The covers of A and of B
   are listed. For each two that can share the first quarter, the second and third are known. The
   other two cosets add the last quarter to one of those each, so it must cover every point that
   either of them misses. *)
From Reckon Require Import Lists Symmetry Field Lister Gains.
From mathcomp Require Import all_ssreflect ssralg ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.
Local Open Scope ring_scope.

(** * The program *)

(* What can be left of two bags after k shots that they share. *)
Fixpoint leftovers k (a b : seq F) :=
  if k is k'.+1 then undup (flatten [seq leftovers k' (rem s a) (rem s b) | s <- a & fires s b]) else [:: (a, b)].

Definition direction_of (ts : seq nat) : seq F := [seq t%:R | t <- ts].

(* Does [next] accept the leftovers of each way in which the covers of A, and the images of those of
   B, can share lines of the directions [both]? *)
Definition each_overlap (A B both : seq F) (next : seq (seq F * seq F) -> bool) :=
  let shared := [seq count_mem d both | d <- elements] in
  let covers_A := listed A in
  let overlaps a b u c w d :=
    let i := value d in leftovers (nth 0%N shared i) (nth [::] a i) [seq u * s + c + w * d | s <- nth [::] b i] in
  every (fun b => every (fun u => every (fun c => every (fun w => every (fun a =>
    every next (choices (overlaps a b u c w) elements))
    covers_A) elements) elements) (behead elements)) (listed B).

(* A' and B' are the other two cosets. The first three tests confirm that the quarters are as described. *)
Definition refute_quarters (A A' B B' : seq nat) :=
  let both := filter (mem B) A in
  let neither := filter [predC B] A' in
  [&& perm_eq both (filter (mem A) B), all (mem (filter [predC B] A ++ neither)) B',
      all (mem (filter [predC A] B ++ neither)) A', can_list (direction_of A), can_list (direction_of B) &
      each_overlap (direction_of A) (direction_of B) (direction_of both) (fun left =>
        let missed P := ~~ (holds P elements (map fst left) && holds P elements (map snd left)) in
        cannot_cover (direction_of neither) (filter missed points))].

Definition no_quarters (cosets : seq (seq nat)) :=
  if cosets is [:: c0; c1; c2; c3] then
    let by_size x y := if (size x <= size y)%N then (x : seq nat, y) else (y, x) in
    let: (A, A') := by_size c0 c1 in let: (B, B') := by_size c2 c3 in refute_quarters A A' B B'
  else false.

(** * It never refutes shots that cover all four cosets *)

Definition remove (shared b : seq F) := foldl (fun b s => rem s b) b shared.

Lemma perm_rem (b rest : seq F) s : perm_eq b (s :: rest) -> s \in b /\ perm_eq (rem s b) rest.
Proof.
move=> same; have sin : s \in b by rewrite (perm_mem same) mem_head.
by rewrite -(perm_cons s) -(permPl (perm_to_rem sin)).
Qed.

Lemma leftovers_all shared a b a' b' : perm_eq a (shared ++ a') -> perm_eq b (shared ++ b') ->
  [/\ (remove shared a, remove shared b) \in leftovers (size shared) a b,
      remove shared a =i a' & remove shared b =i b'].
Proof.
elim: shared a b => [a b /perm_mem ? /perm_mem ?|s shared IH a b]; first by rewrite mem_head.
case/perm_rem=> sa /IH {}IH /perm_rem [sb /IH [found ? ?]]; split=> //.
by rewrite /= mem_undup; apply/flatten_mapP; exists s; rewrite // mem_filter firesE sb.
Qed.

(* The lines that some times fire, and their shots in one direction. *)
Definition fired (s : nat -> F) (ts : seq nat) : seq line := [seq (t%:R, s t) | t <- ts].
Definition shots (s : nat -> F) (ts : seq nat) (d : F) := [seq s t | t <- ts & t%:R == d].
Definition moved u c w (s : nat -> F) t := u * s t + c + w * t%:R.

Lemma fired_directions s ts : map fst (fired s ts) = direction_of ts.
Proof. by rewrite -map_comp. Qed.

Lemma fired_moved u c w s ts : map (move u c w) (fired s ts) = fired (moved u c w s) ts.
Proof. by rewrite -map_comp. Qed.

Lemma bag_shots s ts d : perm_eq (bag (fired s ts) d) (shots s ts d).
Proof. by rewrite perm_sort filter_map -map_comp. Qed.

Lemma shots_split s d (A B both : seq nat) : perm_eq both (filter (mem B) A) ->
  perm_eq (shots s A d) (shots s both d ++ shots s (filter [predC B] A) d).
Proof.
move=> same; rewrite -map_cat -filter_cat; apply/perm_map/perm_filter.
by rewrite perm_sym (permPl (perm_cat same (perm_refl _))) perm_filterC.
Qed.

Lemma nth_value A (x : A) f d : nth x (map f elements) (value d) = f d.
Proof. by case: d. Qed.

(* The last quarter holds each point that the leftovers miss. *)
Lemma last_quarter s (C known neither : seq nat) (left : F -> seq F) P :
  covering (fired s C) -> all (mem (known ++ neither)) C -> (forall d, left d =i shots s known d) ->
  ~~ holds P elements (map left elements) -> has (on P) (fired s neither).
Proof.
move=> /(_ P) /hasP [_ /mapP [t tin ->] hit] /allP /(_ t tin) + same.
rewrite inE mem_cat => /orP [t_known|?]; last by move=> _; rewrite has_map; apply/hasP; exists t.
case/negP; elim: elements (mem_elements t%:R) => //= d ds IH /predU1P [<-|/IH ->]; last by case: ifP.
by rewrite firesE same (same_eqP hit) map_f // mem_filter eqxx.
Qed.

Lemma refute_quarters_sound s A A' B B' :
  {in [:: A; A'; B; B'], forall ts, covering (fired s ts)} -> ~ refute_quarters A A' B B'.
Proof.
move=> cover /and5P [same inB' inA' listA /andP [listB]].
(* A symmetry makes the cover of A one that is listed. *)
have [||u [c [w [unit]]]] := @listed_all (fired s A); rewrite ?fired_directions //; first exact/cover/mem_head.
have {}cover : {in [:: A; A'; B; B'], forall ts, covering (fired (moved u c w s) ts)}.
  by move=> ts /cover /(covering_move c w unit); rewrite fired_moved.
rewrite fired_moved; move: (moved u c w s) cover => {u c w unit} {}s cover a_listed.
(* That of B is then the image of one that is listed. *)
have [||u [c [w [unit]]]] := @listed_all (fired s B); rewrite ?fired_directions //.
  by apply: cover; rewrite !inE eqxx !orbT.
rewrite fired_moved => b_listed.
pose b d := [seq u^-1 * x + - c / u + - w / u * d | x <- bag (fired (moved u c w s) B) d].
have b_shots d : perm_eq (b d) (shots s B d).
  rewrite (permPl (perm_map _ (bag_shots _ _ _))) -map_comp (_ : map _ _ = shots s B d) //.
  by apply/eq_in_map => t; rewrite mem_filter => /andP [/eqP <- _]; rewrite /= /moved; move: (t%:R) => x; field.
have invertible : u^-1 \in behead elements by case: (u) unit.
have /all_and3 [found left_A left_B] d := leftovers_all
  (perm_trans (bag_shots s A d) (shots_split s d (perm_refl (filter (mem B) A))))
  (perm_trans (b_shots d) (shots_split s d same)).
move=> /everyP /(_ b_listed) /everyP /(_ invertible) /everyP /(_ (mem_elements (- c / u))).
move=> /everyP /(_ (mem_elements (- w / u))) /everyP /(_ a_listed) /everyP.
pose shared := shots s (filter (mem B) A).
move/(_ [seq (remove (shared d) (bag (fired s A) d), remove (shared d) (b d)) | d <- elements]).
rewrite choices_map => [/(_ isT)|d]; last first.
  by cbv zeta; rewrite !nth_value count_map -size_filter -(size_map s); apply: found.
cbv zeta; rewrite -!map_comp -(fired_directions s); apply: cannot_cover_sound => P.
rewrite mem_filter negb_and => /andP [/orP [] missed _].
  by apply: (last_quarter _ inB' left_A missed); apply: cover; rewrite !inE eqxx !orbT.
by apply: (last_quarter _ inA' left_B missed); apply: cover; rewrite !inE eqxx !orbT.
Qed.

Lemma covered_covering s ts : covered 11 s ts -> covering (fired (fun t => (s t)%:R) ts).
Proof.
move=> cover [a v]; have [t tin e] := cover (value a) (value v); rewrite has_map; apply/hasP; exists t => //.
by rewrite inE onE /= -(GRing.natr_mod_char char11 (s t)) e (GRing.natr_mod_char char11) natrD natrM !natr_value.
Qed.

Theorem no_quarters_sound : refutes 11 no_quarters.
Proof.
move=> s [|c0 [|c1 [|c2 [|c3 [|//]]]]] // cover; rewrite /no_quarters.
do 2!case: leqP => _; apply: (@refute_quarters_sound (fun t => (s t)%:R)) => ts tsin.
all: by apply/covered_covering/cover; move: tsin; rewrite !inE; do 4!case: (_ == _).
Qed.
