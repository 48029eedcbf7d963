(* The solutions of linear equations mod 11, where each unknown has a list of values to try.

   The unknowns are tried in order, and an equation is tested as soon as it has none left.
   Elimination from the last unknown backwards makes that happen early. *)
From Reckon Require Import Field.
From mathcomp Require Import all_ssreflect ssralg ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.
Local Open Scope ring_scope.

(** * The program *)

(* The list b, c1, c2, ... is the equation b + c1 x1 + c2 x2 + ... = 0. *)
Fixpoint dot (e xs : seq F) := match e, xs with c :: e', x :: xs' => plus (times c x) (dot e' xs') | _, _ => 0 end.
Definition satisfy xs := all (fun e => dot e (1 :: xs) == 0).

(* e + a f *)
Fixpoint add_multiple (a : F) (f e : seq F) :=
  if f is c :: f' then head 0 e + a * c :: add_multiple a f' (behead e) else e.

Fixpoint trim (e : seq F) :=
  if e is c :: e' then let rest := trim e' in if nilp rest && (c == 0) then [::] else c :: rest else [::].

Fixpoint eliminate n (equations : seq (seq F)) :=
  if n is n'.+1 then
    if [seq e <- equations | e`_n != 0] is pivot :: _
    then rcons (eliminate n' [seq add_multiple (- e`_n / pivot`_n) pivot e | e <- equations]) (trim pivot)
    else eliminate n' equations
  else [::].

(* The equations for the other unknowns when the first is x, unless one of them already fails. *)
Fixpoint substitute x (equations : seq (seq F)) :=
  match equations with
  | [::] => Some [::]
  | [:: b; c] :: rest => if plus b (times c x) is F0 then substitute x rest else None
  | [:: b, c & e] :: rest => if substitute x rest is Some es then Some ((plus b (times c x) :: e) :: es) else None
  | _ :: rest => substitute x rest
  end.

(* Each value comes with a label, and a solution is given by its labels. *)
Fixpoint try_values A (domains : seq (seq (F * A))) equations : seq (seq A) :=
  if domains is domain :: rest then
    foldr (fun choice found =>
      if substitute choice.1 equations is Some es then map (cons choice.2) (try_values rest es) ++ found else found)
      [::] domain
  else [:: [::]].

Definition solutions A (domains : seq (seq (F * A))) equations :=
  try_values domains (eliminate (size domains) equations).

(** * No solution is lost *)

Lemma dot_map I (c x : I -> F) keys : dot (map c keys) (map x keys) = \sum_(i <- keys) c i * x i.
Proof. by elim: keys => [|i keys IH]; rewrite ?big_nil // big_cons -IH. Qed.

Lemma dot_cons c e x xs : dot (c :: e) (x :: xs) = c * x + dot e xs. Proof. by []. Qed.
Lemma dot_nil e : dot e [::] = 0. Proof. by case: e. Qed.

Lemma dot_add a f e xs : dot (add_multiple a f e) xs = dot e xs + a * dot f xs.
Proof.
elim: f e xs => [|c f IH] e [|x xs]; rewrite ?dot_nil ?mulr0 ?addr0 //.
by case: e => [|b e]; rewrite !dot_cons -/add_multiple IH /=; ring.
Qed.

Lemma dot_trim e xs : dot (trim e) xs = dot e xs.
Proof.
elim: e xs => [//|c e IH] [|x xs]; rewrite ?dot_nil // dot_cons -IH [trim _]/=.
by case: ifP => // /andP [/nilP -> /eqP ->]; rewrite mul0r.
Qed.

Lemma eliminate_sound xs n equations : satisfy xs equations -> satisfy xs (eliminate n equations).
Proof.
elim: n equations => [//|n IH] equations all_hold; rewrite /eliminate -/eliminate.
case E: (filter _ _) => [|pivot others]; first exact: IH.
have := mem_head pivot others; rewrite -E mem_filter => /andP [_ /(allP all_hold) /eqP holds].
rewrite /satisfy all_rcons dot_trim holds; apply: IH; rewrite /satisfy all_map.
by apply: sub_all all_hold => e; rewrite /preim [X in _ -> is_true X]inE dot_add holds mulr0 addr0.
Qed.

Lemma substitute_sound x xs equations : satisfy (x :: xs) equations ->
  exists2 es, substitute x equations = Some es & satisfy xs es.
Proof.
elim: equations => [|e rest IH]; first by exists [::].
case/andP=> holds /IH [es same ok]; case: e holds => [|b [|c e]]; try by exists es.
rewrite !dot_cons mulr1 addrA /substitute -/substitute same plus_add times_mul; case: e => [|c' e] holds.
  by move: holds; rewrite addr0 => /eqP ->; exists es.
by eexists; first reflexivity; apply/andP; rewrite dot_cons mulr1.
Qed.

Theorem solutions_all I (A : eqType) (domain : I -> seq (F * A)) x label keys equations :
  (forall i, (x i, label i) \in domain i) -> satisfy (map x keys) equations ->
  map label keys \in solutions (map domain keys) equations.
Proof.
move=> allowed /(eliminate_sound (size (map domain keys))); rewrite /solutions.
elim: keys (eliminate _ _) => [//|i keys IH] es /substitute_sound [es' same /IH found] /=.
elim: (domain i) (allowed i) => //= choice rest IHd /predU1P [<-|/IHd later].
  by rewrite same mem_cat map_f.
by case: (substitute _ _) => // ?; rewrite mem_cat later orbT.
Qed.
