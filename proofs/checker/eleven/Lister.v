(* Lists the covers of the plane mod 11 by at most 20 lines of given directions, up to symmetry.

   The equations of Identities.v are linear in the sums of the shots of each direction. Once those
   are known, they are linear in the sums of their squares. Few bags of shots have the right two
   sums, and each choice of them is tried on the plane. *)
From Reckon Require Import Lists Field Identities Linear.
From mathcomp Require Import all_ssreflect ssralg ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.
Local Open Scope ring_scope.

(** * The program *)

(* The shots of one direction, in ascending order. *)
Definition bag (lines : seq line) d := sort before [seq l.2 | l <- lines & l.1 == d].
Definition bags k := filter (sorted before) (choices (fun _ => elements) (nseq k tt)).
Definition total (f : F -> F) (b : seq F) := foldr (fun s sum => f s + sum) 0 b.
Definition square (s : F) := s * s.

(* Some items, by the value that f gives them. *)
Definition by_value A (f : A -> F) (xs : seq A) :=
  [seq group <- [seq (y, [seq x <- xs | f x == y]) | y <- elements] | ~~ nilp group.2].

(* A sum of k shots is labelled with itself, and with the bags that have it, by their sums of squares. *)
Definition sums k :=
  [seq (group.1, (group.1, by_value (total square) group.2)) | group <- by_value (total id) (bags k)].

(* The points with v = 0 are covered only if every shot is fired. This makes the choices of bags that
   fire the missing shots. *)
Fixpoint fires s (b : seq F) := if b is s' :: rest then if same s s' then true else fires s rest else false.
Fixpoint without b missing :=
  if missing is s :: rest then if fires s b then without b rest else s :: without b rest else [::].
Fixpoint firing missing (options : seq (seq (seq F))) : seq (seq (seq F)) :=
  if options is bs :: rest then foldr (fun b found => map (cons b) (firing (without b missing) rest) ++ found) [::] bs
  else if missing is [::] then [:: [::]] else [::].

(* Is P on a line of the bags that are chosen for the directions ds? *)
Fixpoint holds P ds (chosen : seq (seq F)) :=
  match ds, chosen with
  | d :: ds', b :: rest => if fires (place d P) b then true else holds P ds' rest
  | _, _ => false
  end.

Section Program.
Variable ts : seq F.
Let lines_of d := count_mem d ts.

(* The directions with few lines come first, since they have few bags. *)
Definition directions := sort (fun d d' => (lines_of d <= lines_of d')%N) elements.

(* Adding c + w t to the shots makes the sums of these two directions 0. *)
Definition anchors := (directions`_9, directions`_10).
Definition can_list := let: (d, d') := anchors in
  [&& (size ts <= 20)%N, d != d', (lines_of d)%:R != 0 :> F & (lines_of d')%:R != 0 :> F].

(* Multiplying the shots makes the first sum that is not 0 equal to 1. *)
Definition leading (xs : seq F) := head 1 [seq x <- xs | x != 0].

Definition first_equations :=
  [seq 0 :: [seq (d == anchor)%:R | d <- directions] | anchor <- [:: anchors.1; anchors.2]] ++
  [seq 0 :: [seq weight ts [:: d] i | d <- directions] | i <- degrees (size ts) 1].

(* For each second equation, the weights of the squares and those of the products. *)
Definition second_weights :=
  [seq ([seq weight ts [:: d; d] i | d <- directions],
        [seq [seq weight ts [:: d; d'] i | d' <- directions] | d <- directions]) | i <- degrees (size ts) 2].

(* A cover is given by a bag for each of the [directions]. *)
Definition covers_in_order :=
  let ds := directions in let weights := second_weights in
  let with_sums labels :=
    let xs := map fst labels in
    if leading xs != 1 then [::] else
    let equations := [seq - dot [seq dot row xs | row <- w.2] xs :: w.1 | w <- weights] in
    flatten [seq [seq chosen <- firing elements options | every (fun P => holds P ds chosen) points]
            | options <- solutions (map snd labels) equations] in
  flatten (map with_sums (solutions [seq sums (lines_of d) | d <- ds] first_equations)).

(* Here it has a bag for each of the [elements]. *)
Definition listed := [seq [seq nth [::] chosen (index d directions) | d <- elements] | chosen <- covers_in_order].
End Program.

(** * Bags *)

Lemma firesE s b : fires s b = (s \in b).
Proof. by elim: b => //= s' b ->; rewrite inE sameE; case: eqP. Qed.

Lemma mem_bag lines d s : (s \in bag lines d) = ((d, s) \in lines).
Proof.
rewrite mem_sort; elim: lines => //= [[d' s'] lines IH].
by rewrite inE xpair_eqE /= eq_sym; case: eqP; rewrite //= inE IH.
Qed.

Lemma size_bag lines d : size (bag lines d) = count_mem d (map fst lines).
Proof. by rewrite size_sort size_map size_filter count_map. Qed.

Lemma bags_all lines d : bag lines d \in bags (count_mem d (map fst lines)).
Proof.
rewrite mem_filter sort_sorted -?size_bag => [|x y]; last exact: leq_total.
by apply: choicesP; elim: (bag _ _) => // s b IH; apply/andP; split; first exact: mem_elements.
Qed.

Lemma total_bag f lines d : total f (bag lines d) = \sum_(l <- lines | l.1 == d) f l.2.
Proof.
have -> b : total f b = \sum_(s <- b) f s by rewrite unlock.
by rewrite (perm_big _ (permEl (perm_sort _ _))) big_map big_filter.
Qed.

Lemma by_direction ts f (g : F -> F) lines :
  dot (map g (directions ts)) [seq total f (bag lines d) | d <- directions ts] = \sum_(l <- lines) f l.2 * g l.1.
Proof.
rewrite dot_map (perm_big _ (permEl (perm_sort _ _))).
under eq_bigr do rewrite total_bag mulrC mulr_suml big_mkcond.
rewrite exchange_big; apply: eq_bigr => l _; rewrite (bigD1_seq l.1) ?mem_elements // eqxx.
by rewrite big1 => [|d]; [apply: addr0 | rewrite eq_sym => /negbTE ->].
Qed.

Lemma by_value_all (A : eqType) f (xs : seq A) x : x \in xs -> (f x, [seq x' <- xs | f x' == f x]) \in by_value f xs.
Proof.
move=> xin; rewrite mem_filter (map_f (fun y => (y, [seq x' <- xs | f x' == y]))) ?mem_elements //.
rewrite andbT /nilp size_filter -lt0n -has_count.
by apply/hasP; exists x.
Qed.

Lemma firing_all (options : F -> seq (seq F)) (b : F -> seq F) ds missing : (forall d, b d \in options d) ->
  all (fun s => has (fun d => s \in b d) ds) missing -> map b ds \in firing missing (map options ds).
Proof.
move=> allowed; elim: ds missing => [[]//|d ds IH] missing fired /=.
elim: (options d) (allowed d) => //= b' rest IHb; rewrite mem_cat => /predU1P [<-|/IHb ->]; last exact: orbT.
rewrite map_f // IH //; elim: missing fired {IHb} => //= s missing IHm /andP [].
by rewrite firesE; case: (s \in b d) => //= -> /IHm.
Qed.

(** * A cover in normal form is listed *)

Definition sum_of lines d := total id (bag lines d).

Lemma normal_listed lines (ts := map fst lines) : covering lines -> (size lines <= 20)%N ->
  sum_of lines (anchors ts).1 = 0 -> sum_of lines (anchors ts).2 = 0 ->
  leading (map (sum_of lines) (directions ts)) = 1 -> map (bag lines) elements \in listed ts.
Proof.
move=> cover few zero1 zero2 one; have din d : d \in directions ts by rewrite mem_sort mem_elements.
apply/mapP; exists (map (bag lines) (directions ts)); last first.
  by apply: eq_map => d; rewrite (nth_map 0) ?index_mem ?nth_index.
pose right_sum d := [seq b <- bags (count_mem d ts) | total id b == sum_of lines d].
pose squares d := total square (bag lines d).
have sum_ok d : bag lines d \in right_sum d by rewrite mem_filter eqxx bags_all.
apply/flatten_mapP; exists [seq (sum_of lines d, by_value (total square) (right_sum d)) | d <- directions ts].
  apply: (solutions_all (x := sum_of lines)) => [d|].
    by apply/mapP; exists (sum_of lines d, right_sum d); first exact/by_value_all/bags_all.
  rewrite /satisfy all_cat !all_map; apply/andP; split; apply/allP=> i iin.
    rewrite inE dot_cons mul0r add0r dot_map big1 // => d _; case: eqP => [->|_]; last exact: mul0r.
    by move: iin; rewrite !inE => /orP [] /eqP ->; rewrite ?zero1 ?zero2.
  by rewrite inE dot_cons mul0r add0r by_direction first_equation // -(size_map fst).
cbv zeta; rewrite -!map_comp [leading _]one eqxx; apply/flatten_mapP.
exists [seq [seq b <- right_sum d | total square b == squares d] | d <- directions ts].
  apply: (solutions_all (x := squares)) => [d|]; first exact/by_value_all/sum_ok.
  rewrite /satisfy all_map; apply/allP=> i; rewrite size_map => iin.
  rewrite inE /comp dot_cons mulr1 -map_comp !by_direction (second_equation cover few iin) addrC subr_eq0.
  by apply/eqP/eq_bigr => l _; rewrite /comp by_direction.
have held P : has (fun d => place d P \in bag lines d) (directions ts).
  by have /hasP [[d s] lin /same_eqP e] := cover P; apply/hasP; exists d; rewrite // mem_bag e.
rewrite mem_filter firing_all => [|d|]; first last.
- by apply/allP=> s _; apply: sub_has (held (s, 0)) => d; rewrite /place plus_add times_mul mul0r addr0.
- by rewrite mem_filter eqxx sum_ok.
rewrite andbT everyE; apply/allP=> P _; elim: (directions ts) (held P) => //= d ds IH.
by rewrite firesE; case: (_ \in _).
Qed.

(** * Every cover has an image in normal form *)

Definition move (u c w : F) (l : line) : line := (l.1, u * l.2 + c + w * l.1).

Lemma covering_move u c w lines : u != 0 -> covering lines -> covering (map (move u c w) lines).
Proof.
move=> unit cover [a v]; rewrite has_map; apply: sub_has (cover ((a - c) / u, (v - w) / u)) => l.
by rewrite inE !onE /move [in X in X -> _]eq_sym => /eqP ->; apply/eqP; rewrite /=; field.
Qed.

Lemma sum_of_move u c w lines d :
  sum_of (map (move u c w) lines) d = u * sum_of lines d + (count_mem d (map fst lines))%:R * (c + w * d).
Proof.
rewrite /sum_of !total_bag big_map count_map -sum1_count natr_sum mulr_sumr mulr_suml -big_split.
by apply: eq_bigr => l /eqP <-; rewrite /=; ring.
Qed.

Lemma leading_scale xs : exists2 u, u != 0 & leading [seq u * x | x <- xs] = 1.
Proof.
elim: xs => [|x xs [u unit one]]; first by exists 1.
have [->|nonzero] := eqVneq x 0; first by exists u; rewrite // /leading /= mulr0.
by exists x^-1; rewrite ?invr_eq0 // /leading /= mulVf.
Qed.

Theorem listed_all lines : covering lines -> can_list (map fst lines) ->
  exists u c w, u != 0 /\ map (bag (map (move u c w) lines)) elements \in listed (map fst lines).
Proof.
move=> cover; set ts := map fst lines; rewrite /can_list; case E: (anchors ts) => [d d'] /and4P [few apart k k'].
pose mean d := sum_of lines d / (count_mem d ts)%:R.
pose w := (mean d' - mean d) / (d - d'); pose c := - mean d - w * d; pose sum := sum_of (map (move 1 c w) lines).
have [zero zero'] : sum d = 0 /\ sum d' = 0.
  rewrite /sum !sum_of_move -/ts /c /w /mean; move: k k'; move: (_%:R) (_%:R) => x y k k'.
  by split; field; rewrite subr_eq0 apart k k'.
have [u unit one] := leading_scale (map sum (directions ts)); exists u, (u * c), (u * w); split=> //.
set image := map (move _ _ _) lines; have same : map fst image = ts by rewrite -map_comp.
have scaled e : sum_of image e = u * sum e by rewrite /sum !sum_of_move; ring.
rewrite -same; apply: normal_listed; rewrite ?same ?E ?scaled ?zero ?zero' ?mulr0 //.
- exact: covering_move.
- by rewrite -(size_map fst) same.
by rewrite (eq_map scaled) map_comp.
Qed.
