(* A search that shows that a layer has few rainbows, and the proof that it misses nothing.

   It chooses the lines of one colour after another, and keeps the points that all the colours so far have met.
   Three things keep it small. The colours come in order of size. Lines come in order of how many of the points
   they hold, and one that has been tried is not offered again. And of the lines that a symmetry of the earlier
   choices exchanges, only one is tried. *)
From Reckon Require Import Lists.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * The program *)

(* A line is a direction and a shot. A point lists, for each direction, the shot whose line holds it. *)
Notation line := (nat * nat)%type.
Notation point := (seq nat).
Fixpoint has_shot d y (x : point) := if x is z :: x then if d is d.+1 then has_shot d y x else eqn z y else false.
Definition holds (l : line) := let: (d, y) := l in has_shot d y.

(* A table has a number for each line. A symmetry is the table of the shots of the lines' images. *)
Notation table := (seq (seq nat)).
Definition entry (t : table) (l : line) := let: (d, y) := l in nth 0 (nth [::] t d) y.

(* How many of the points each line holds, and the most for each direction. *)
Fixpoint mark (x : point) (t : table) :=
  if x is y :: x then
    if t is row :: t then incr_nth row y :: mark x t else incr_nth [::] y :: mark x [::]
  else t.
Definition tally := foldr mark [::].
Fixpoint most row := if row is n :: row then if n is 0 then most row else Nat.max n (most row) else 0.
Definition bests : table -> seq nat := map most.

(* An offer is a line, with the number of points that it holds. The best come first. *)
Notation offer := (nat * line)%type.
Definition better (o o' : offer) := let: (n, _) := o in let: (n', _) := o' in Nat.leb n' n.
Definition rank t lines : seq offer :=
  sort better (pmap (fun l => if entry t l is n.+1 then Some (n.+1, l) else None) lines).

(* The list [free] has, for each direction, the number of times that have no colour yet. *)
Fixpoint spend d (free : seq nat) :=
  match d, free with
  | 0, n.+1 :: free => Some (n :: free)
  | d.+1, n :: free => if spend d free is Some free then Some (n :: free) else None
  | _, _ => None
  end.

(* The most points that the free times can meet, counted once for each time. *)
Fixpoint reach (free best : seq nat) :=
  if free is n :: free then if best is b :: best then Nat.add (Nat.mul n b) (reach free best) else 0 else 0.

(* A symmetry takes the line to one that has been tried. *)
Fixpoint is_offered d y (offers : seq offer) :=
  if offers is (_, (d', y')) :: later then
    if eqn y y' then if eqn d d' then true else is_offered d y later else is_offered d y later
  else false.
Definition repeated symmetries (l : line) offers :=
  ~~ every (fun g => let y := entry g l in if Nat.leb l.2 y then true else is_offered l.1 y offers) symmetries.

(* Tries each offer in turn, as long as k such lines could meet the points that are missing. *)
Fixpoint scan missing k symmetries (next : line -> seq offer -> seq table -> bool) offers :=
  if offers is (n, l) :: later then
    if missing <= k * n then
      (if repeated symmetries l offers then false
       else next l offers [seq g <- symmetries | eqn (entry g l) l.2]) || scan missing k symmetries next later
    else false
  else false.

(* The points that the present colour has met, and those that it has not. *)
Record state := State { met : seq point; unmet : seq point; free : seq nat }.

(* After the last line of a colour, the unmet points are of no use. *)
Definition add_line (last : bool) l st (next : state -> bool) :=
  if spend l.1 (free st) is Some free then
    let on := holds l in
    next (State (filter on (unmet st) ++ met st) (if last then [::] else [seq x <- unmet st | ~~ on x]) free)
  else false.

Section Program.
Variables (lines : seq line) (wanted : nat).

Fixpoint choose_lines k (next : seq table -> state -> bool) offers symmetries st :=
  if k is k'.+1 then
    scan (wanted - size (met st)) k symmetries
      (fun l offers symmetries => add_line (k' == 0) l st (choose_lines k' next offers symmetries)) offers
  else if wanted <= size (met st) then next symmetries st else false.

(* Each of the n colours that are left has at least [fewest] lines. One with just so many has only [allowed]
   lines. The [best] of the last colour give a quick test, before the points are tallied afresh. *)
Fixpoint choose_colours n fewest allowed best symmetries st :=
  if n is n'.+1 then
    if reach (free st) best < n * wanted then false else
    let t := tally (met st) in let best := bests t in
    if reach (free st) best < n * wanted then false else
    has (fun k => scan wanted k symmetries
        (fun l offers symmetries => add_line (k.-1 == 0) l (State [::] (met st) (free st))
          (choose_lines k.-1 (choose_colours n' k (map snd offers) best) offers symmetries))
        (rank t (if k == fewest then allowed else lines)))
      (index_iota fewest (sumn (free st) %/ n).+1)
  else true.

Definition search colours symmetries plane free :=
  choose_colours colours 1 lines (bests (tally plane)) symmetries (State plane [::] free).

End Program.

(** * What its parts compute *)

Lemma lebE m n : Nat.leb m n = (m <= n).
Proof. by elim: m n => [|m IH] [|n] //=; apply: IH. Qed.

Lemma is_offeredE d y offers : is_offered d y offers = ((d, y) \in map snd offers).
Proof.
elim: offers => //= -[n [d' y']] later ->; rewrite inE xpair_eqE !eqnE.
by case: (y == y') (d == d') => [] [].
Qed.

Lemma entry_tally P l : entry (tally P) l = count (holds l) P.
Proof.
elim: P => [|x P /= <-]; first by case: l => d y; rewrite /entry !nth_nil.
case: l (tally P) => d y; rewrite /entry /holds /=.
by elim: x d => [|z x IH] [|d] [|row t]; cbn [mark nth has_shot]; rewrite ?IH ?nth_incr_nth ?nth_nil.
Qed.

Lemma entry_bests t l : entry t l <= nth 0 (bests t) l.1.
Proof.
case: l => d y; rewrite /entry /=; elim: t d => [|row t IH] [|d] //=; rewrite ?nth_nil //.
elim: row y {IH} => [|z row IH] [|y] //; rewrite [nth _ _ _]/=; last have := IH y.
all: by case: z => [|z] //; cbn [most]; lia.
Qed.

(* No line holds more of the points than its own offer says, or an earlier one. *)
Fixpoint ranked (P : seq point) (offers : seq offer) :=
  if offers is o :: later then all (fun l => count (holds l) P <= o.1) (map snd offers) && ranked P later
  else true.

Lemma rank_ranked P lines : ranked P (rank (tally P) lines).
Proof.
have : all (fun o => count (holds o.2) P == o.1) (rank (tally P) lines).
  by rewrite all_sort all_pmap; apply/allP=> l _ /=; rewrite entry_tally; case e: (count _ _); rewrite //= e.
have : sorted (fun o o' => o'.1 <= o.1) (rank (tally P) lines).
  apply: sub_sorted (sort_sorted _ _) => -[n l] [n' l']; rewrite /= !lebE //; exact: leq_total.
elim: (rank _ _) => //= o later IH; rewrite path_sortedE => [|x y z yx zy]; last exact: leq_trans yx.
case/andP=> /allP below sorted /andP [/eqP-> right]; rewrite leqnn IH // andbT all_map.
by apply/allP=> o' listed /=; rewrite (eqP (allP right _ listed)) below.
Qed.

Lemma in_rank P lines l : l \in lines -> 0 < count (holds l) P -> l \in map snd (rank (tally P) lines).
Proof.
move=> listed useful; apply/mapP; exists (entry (tally P) l, l) => //.
by rewrite mem_sort mem_pmap; apply/mapP; exists l; rewrite // entry_tally; case: (count _ _) useful.
Qed.

Lemma spendP d free : 0 < nth 0 free d -> exists free', [/\ spend d free = Some free',
  forall e, nth 0 free e = (d == e) + nth 0 free' e, sumn free = (sumn free').+1
  & forall best, reach free best = nth 0 best d + reach free' best].
Proof.
elim: d free => [|d IH] [|n free] //=.
  by case: n => // n _; exists (n :: free); split=> // -[|b] //= best; rewrite !plusE addnA.
case/IH=> free' [-> left -> less]; exists (n :: free'); split=> [|[|e]||[|b best]] //=; rewrite ?addnS //.
  exact: left.
by rewrite less !plusE addnCA.
Qed.

(** * The search misses nothing *)

Section Complete.
(* A solution gives each time t a line of the direction [dir t], and has a list of rainbows. *)
Variables (solution : Type) (dir : nat -> nat) (shot : solution -> nat -> nat) (rainbows : solution -> seq point).
Variables (lines : seq line) (wanted : nat).
Local Notation line_at s t := (dir t, shot s t).
Hypotheses (wanted0 : 0 < wanted) (enough : forall s, wanted <= size (rainbows s)).
Hypothesis listed : forall s t, line_at s t \in lines.

Definition meets s ts x := has (fun t => holds (line_at s t) x) ts.
Definition within (P Q : seq point) := forall f, count f P <= count f Q.

(* The times of a colour meet every rainbow, and each of them meets some. *)
Definition colour ts := forall s,
  all (meets s ts) (rainbows s) /\ all (fun t => has (holds (line_at s t)) (rainbows s)) ts.

(* Each step of the proof speaks of the family F of the solutions that agree with the choices so far. *)
Implicit Types (F : solution -> Prop) (ts : seq nat).
Definition empty F := forall s, ~ F s.
Definition kept_by F (symmetries : seq table) := forall g s, g \in symmetries -> F s ->
  exists2 s', F s' & forall t, shot s' t = entry g (line_at s t).
Definition offered F ts (ls : seq line) := forall s t, F s -> t \in ts -> line_at s t \in ls.
Definition fits ts free := forall d, count (fun t => dir t == d) ts <= nth 0 free d.

Lemma fits_perm ts ts' free : perm_eq ts ts' -> fits ts free -> fits ts' free.
Proof. by move=> /permP same fit d; rewrite -same. Qed.

Lemma fits_spend t ts free : fits (t :: ts) free -> exists free', [/\ spend (dir t) free = Some free',
  fits ts free', sumn free = (sumn free').+1 & forall best, reach free best = nth 0 best (dir t) + reach free' best].
Proof.
move=> fit; have [|free' [? left ? ?]] := @spendP (dir t) free; first by rewrite (leq_trans _ (fit _)) //= eqxx.
by exists free'; split=> // d; have := fit d; rewrite left leq_add2l.
Qed.

Lemma fits_bounds ts free : fits ts free ->
  size ts <= sumn free /\ forall best, \sum_(t <- ts) nth 0 best (dir t) <= reach free best.
Proof.
elim: ts free => [|t ts IH] free; first by split=> // best; rewrite big_nil.
by case/fits_spend=> free' [_ /IH [few far] -> less]; split=> // best; rewrite big_cons less leq_add2l.
Qed.

Lemma count_meets s ts P : count (meets s ts) P <= \sum_(t <- ts) count (holds (line_at s t)) P.
Proof.
elim: ts => [|t ts IH]; first by rewrite count_pred0.
by rewrite big_cons (leq_trans _ (leq_add (leqnn _) IH)) // -count_predUI leq_addr.
Qed.

Lemma count_meets_le s ts P n : (forall t, t \in ts -> count (holds (line_at s t)) P <= n) ->
  count (meets s ts) P <= size ts * n.
Proof.
move=> few; rewrite (leq_trans (count_meets _ _ _)) // -sum1_size big_distrl !big_seq.
by apply: leq_sum => t /few; rewrite /= mul1n.
Qed.

(* Of the lines of the times ts, one is offered first. *)
Lemma scan_complete F ts P missing k symmetries next offers :
  ts != [::] -> kept_by F symmetries -> ranked P offers -> offered F ts (map snd offers) ->
  (forall s n, F s -> (forall t, t \in ts -> count (holds (line_at s t)) P <= n) -> missing <= k * n) ->
  (forall t l offers symmetries (F' := fun s => F s /\ line_at s t = l),
    t \in ts -> kept_by F' symmetries -> ranked P offers -> offered F ts (map snd offers) ->
    ~~ next l offers symmetries -> empty F') ->
  ~~ scan missing k symmetries next offers -> empty F.
Proof.
move=> some_time sym + + bound step; elim: offers => [_ all_in _ s Fs|[n l] later IH ranks all_in].
  by case: (ts) some_time all_in => // t ? _ /(_ s t Fs (mem_head _ _)).
have /andP [/allP below ranks'] := ranks; cbn [scan]; case: ifP => [_|few _ s Fs]; last first.
  by rewrite (bound s n Fs) // in few => t /(all_in s t Fs) /below.
case/norP=> here; apply: IH => // s t Fs tin; have /predU1P [/= e|//] := all_in s t Fs tin.
case: ifP here => [|_ fails].
  rewrite /repeated everyE => /allPn [g gin]; cbv zeta; case: ifP => // _; rewrite is_offeredE => /negP [].
  by have [s' Fs' shots] := sym g s gin Fs; have := all_in s' t Fs' tin; rewrite shots -e.
case: (step t l _ _ tin _ ranks all_in fails s) => // g s1.
rewrite mem_filter => /andP [/eqP fixed gin] [Fs1 e1]; have [s' Fs' image] := sym g s1 gin Fs1.
by exists s' => //; rewrite image e1 fixed -e1.
Qed.

(* The times ts of the present colour have still to be given lines, and so have the times [others]. *)
Definition under_way F P ts others st := [/\ fits (ts ++ others) (free st), within (unmet st) P &
  forall s f, F s -> count f (rainbows s) <= count f (met st) + count (predI f (meets s ts)) (unmet st)].

Lemma add_line_complete F P t l ts others st next (F' := fun s => F s /\ line_at s t = l) :
  t \in ts -> under_way F P ts others st ->
  (forall st', under_way F' P (rem t ts) others st' -> ~~ next st' -> empty F') ->
  ~~ add_line ((size ts).-1 == 0) l st next -> empty F'.
Proof.
move=> tin; have order := perm_to_rem tin; rewrite -(size_rem tin) size_eq0.
move=> [fit sub all_met] step + s [Fs e]; rewrite /add_line -{1}e /=.
have /fits_spend [free' [-> fit' _ _]] : fits (t :: rem t ts ++ others) (free st).
  by apply: fits_perm fit; rewrite -cat_cons perm_cat2r.
move/step=> none; apply: (none _ s) => //; split=> [//|f|s' f [Fs' <-]]; cbn [met unmet].
  by case: ifP => // _; rewrite count_filter (leq_trans _ (sub f)) // sub_count // => x /andP [].
rewrite (leq_trans (all_met s' f Fs')) // count_cat addnAC addnC leq_add2r.
rewrite (eq_count (a2 := predI f (meets s' (t :: rem t ts)))) => [|x]; last by rewrite /= /meets (perm_has _ order).
case: eqP => [->|_]; rewrite !count_filter; first by rewrite addn0 sub_count // => x; rewrite /= orbF.
rewrite -count_predUI (leq_trans _ (leq_addr _ _)) // sub_count // => x /=.
by case: (f x); case: (has_shot _ _ x); rewrite //= andbT.
Qed.

Lemma choose_lines_complete P others next k : forall F ts offers symmetries st,
  size ts = k -> under_way F P ts others st -> kept_by F symmetries -> ranked P offers ->
  offered F ts (map snd offers) ->
  (forall F' symmetries st, (forall s, F' s -> F s /\ within (rainbows s) (met st)) -> kept_by F' symmetries ->
    fits others (free st) -> ~~ next symmetries st -> empty F') ->
  ~~ choose_lines wanted k next offers symmetries st -> empty F.
Proof.
elim: k => [|k IH] F ts offers symmetries st sizeE going sym ranks all_in rest /=;
  have [fit sub all_met] := going.
  have done s : F s -> F s /\ within (rainbows s) (met st).
    move=> Fs; split=> // f; have := all_met s f Fs.
    by rewrite (size0nil sizeE) (@eq_count _ (predI _ _) pred0) ?count_pred0 ?addn0 // => x; apply: andbF.
  case: ifP => [_|few _ s /done [_ /(_ predT)]]; first by apply: rest; rewrite // (size0nil sizeE) in fit.
  by rewrite !count_predT => /(leq_trans (enough s)); rewrite few.
apply: (scan_complete (ts := ts) _ sym ranks) => // [|s n Fs /count_meets_le|]; first by rewrite -size_eq0 sizeE.
  rewrite sizeE leq_subLR => /(leq_trans (sub _)) few; have := all_met s predT Fs; rewrite !count_predT.
  by move/(leq_trans (enough s))/leq_trans; apply; rewrite leq_add2l.
move=> t l offers' symmetries' F' tin sym' ranks' all_in'; rewrite -[X in X == 0]succnK -sizeE.
apply: (add_line_complete tin going) => st' going'.
apply: (IH _ (rem t ts)) => // [|s t' [Fs _] /mem_rem|F'' ? ? narrower]; first by rewrite size_rem // sizeE.
  exact: all_in'.
by apply: rest => s /narrower [[]].
Qed.

(* Each colour meets every rainbow. *)
Lemma reach_enough s colours P free : (forall ts, ts \in colours -> colour ts) -> fits (flatten colours) free ->
  within (rainbows s) P -> size colours * wanted <= reach free (bests (tally P)).
Proof.
move=> good /fits_bounds [_ far] sub; apply: leq_trans (far _).
rewrite big_flatten -sum1_size big_distrl !big_seq; apply: leq_sum => ts /good /(_ s) [+ _].
rewrite all_count /= mul1n => /eqP all_met; rewrite (leq_trans (enough s)) // -all_met.
apply: leq_trans (leq_trans (sub _) (count_meets _ _ _)) _; apply: leq_sum => t _.
by rewrite -entry_tally entry_bests.
Qed.

Lemma smallest_colour (colours : seq (seq nat)) : colours != [::] ->
  exists2 ts, ts \in colours & forall ts', ts' \in colours -> size ts <= size ts'.
Proof.
case: colours => // ts0 colours _; have [|k /mapP [ts tsin ->] least] :=
  @ex_minnP (fun k => k \in map size (ts0 :: colours)); first by exists (size ts0); apply: mem_head.
by exists ts => // ts' /(map_f size) /least.
Qed.

Lemma choose_colours_complete n : forall F colours fewest allowed P symmetries st,
  size colours = n -> (forall ts, ts \in colours -> colour ts) -> fits (flatten colours) (free st) ->
  (forall ts, ts \in colours -> fewest <= size ts /\ (size ts = fewest -> offered F ts allowed)) ->
  (forall s, F s -> within (rainbows s) P /\ within (rainbows s) (met st)) -> kept_by F symmetries ->
  ~~ choose_colours lines wanted n fewest allowed (bests (tally P)) symmetries st -> empty F.
Proof.
elim: n => // n IH F colours fewest allowed P symmetries st sizeE good fit order inside sym + s0 Fs0.
have [inP in_met] := inside s0 Fs0; cbn [choose_colours]; rewrite -sizeE !ltnNge !(@reach_enough s0) //.
have [|ts0 ts0in least] := @smallest_colour colours; first by rewrite -size_eq0 sizeE.
pose k := size ts0; pose smallest := flatten [seq ts <- colours | size ts == k].
have in_smallest ts t : ts \in colours -> size ts = k -> t \in ts -> t \in smallest.
  by move=> tsin e tin; apply/flattenP; exists ts; rewrite // mem_filter e eqxx.
have smallestP t : t \in smallest -> exists ts, [/\ ts \in colours, size ts = k & t \in ts].
  by case/flattenP=> ts; rewrite mem_filter => /andP [/eqP]; exists ts.
have all_met s : count (meets s ts0) (rainbows s) = size (rainbows s).
  by apply/eqP; rewrite -all_count; case: (good _ ts0in s).
move/hasPn/(_ k); rewrite mem_index_iota (order _ ts0in).1 ltnS leq_divRL ?sizeE // => /(_ _)/wrap [].
  rewrite -sizeE (leq_trans _ (fits_bounds fit).1) // size_flatten sumnE big_map -sum1_size big_distrr !big_seq.
  by apply: leq_sum => ts /least; rewrite /= muln1.
move=> fails; apply: (scan_complete (ts := smallest) _ sym (rank_ranked _ _) _ _ _ fails Fs0).
- have /hasP [x _ /hasP [t /(in_smallest _ _ ts0in erefl)]] : has (meets s0 ts0) (rainbows s0).
    by rewrite has_count all_met (leq_trans wanted0).
  by case: (smallest).
- move=> s t Fs /smallestP [ts [tsin e tin]]; apply: in_rank.
    by case: eqP => // kE; apply: (order _ tsin).2; rewrite ?e.
  by rewrite (leq_trans _ ((inside s Fs).2 _)) // -has_count (allP (good _ tsin s).2).
- move=> s c Fs few; rewrite (leq_trans (enough s)) // -all_met (leq_trans ((inside s Fs).2 _)) //.
  by apply: count_meets_le => t /(in_smallest _ _ ts0in erefl) /few.
move=> t l offers symmetries' F' /smallestP [ts [tsin e tin]] sym' ranks all_in; rewrite -[in X in X == 0]e.
apply: (@add_line_complete F (met st) t l ts (flatten (rem ts colours))) => // [|st' going].
  split=> //= [|s f Fs]; first exact: fits_perm (perm_flatten (perm_to_rem tsin)) fit.
  apply: leq_trans ((inside s Fs).2 _); apply/eq_leq/eq_in_count => x /(allP (good _ tsin s).1) /= ->.
  by rewrite andbT.
apply: (choose_lines_complete _ going) => // [|s t' [Fs _] /mem_rem /(in_smallest _ _ tsin e)|].
- by rewrite size_rem // e.
- exact: all_in.
move=> F'' symmetries'' st'' narrower sym'' fit'.
apply: (IH _ (rem ts colours)) => // [|ts' /mem_rem /good //|ts' /mem_rem tsin'|s /narrower [[/inside []]] //].
  by rewrite size_rem // sizeE.
by split=> [|e' s t' /narrower [[Fs _] _] /(in_smallest _ _ tsin' e')]; [apply: least | apply: all_in].
Qed.

Theorem search_complete colours symmetries plane free (s : solution) :
  (forall ts, ts \in colours -> colour ts) -> fits (flatten colours) free ->
  (forall s, within (rainbows s) plane) -> kept_by (fun=> True) symmetries ->
  search lines wanted (size colours) symmetries plane free.
Proof.
move=> good fit inside sym; apply: contraT => fails.
case: (choose_colours_complete erefl good _ _ _ sym fails (s := s)) => // ts /good /(_ s) [all_met _].
split=> [|_ s' t _ _]; last exact: listed.
by case: ts all_met => //; case: (rainbows s) (leq_trans wanted0 (enough s)).
Qed.

End Complete.
