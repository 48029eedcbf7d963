(* The submarine game, and all that is claimed of it. This file uses only Coq's standard library.
   It is the only one that a reader has to check: scripts/prove confirms that [claims], at its end,
   is proved without any axiom. *)
From Coq Require Import Arith Bool List ZArith Znumtheory.
Import ListNotations.
Local Open Scope nat_scope.

(** * The game *)

(* A submarine is at a + v*t (mod N) at time t. A strategy is the list of the shots at the times
   0, 1, 2, ... It wins if it hits every submarine. *)
Definition wins (N : nat) (shots : list nat) : Prop :=
  forall a v, a < N -> v < N ->
  exists t, t < length shots /\ nth t shots 0 mod N = (a + v * t) mod N.

(* f(N) <= L, f(N) >= L and f(N) = L. *)
Definition f_at_most (N L : nat) : Prop := exists shots, wins N shots /\ length shots <= L.
Definition f_at_least (N L : nat) : Prop := forall shots, wins N shots -> L <= length shots.
Definition f_equals (N L : nat) : Prop := f_at_most N L /\ f_at_least N L.

Definition is_prime (p : nat) : Prop := prime (Z.of_nat p).

(** * Exact values *)

Record exact_values : Prop := {
  prime_powers : forall p k, is_prime p -> 1 <= k -> f_equals (p ^ k) (2 * p ^ k - 1);
  first_values : Forall2 f_equals (seq 1 19)
    [1; 3; 5; 7; 9; 10; 13; 15; 17; 17; 21; 19; 25; 24; 26; 31; 33; 32; 37];
}.

(* These need long searches, so they are not among the [claims]. scripts/prove --slow confirms them. *)
Definition slow_values : Prop := f_equals 20 34 /\ f_equals 22 40.

(** * Upper bounds *)

Record upper_bounds : Prop := {
  two_primes : forall p j k, is_prime p -> 1 <= j -> f_at_most (2 ^ k * p ^ j) (2 * (2 ^ k * p ^ j) - 1);

  (* Tilings with repair: 2N - N/40, and a little less for Kleber's number. *)
  fortieth : forall a b, 1 <= b -> f_at_most (40 * (2 ^ a * 5 ^ b)) (79 * (2 ^ a * 5 ^ b));
  million : f_at_most (10 ^ 6) (Z.to_nat 1959926);

  (* Sweeps. The least such g is Jacobsthal's function of N. *)
  sweeps : forall N g, 1 <= N -> (forall v, exists w, w < g /\ Nat.gcd N (v + w) = 1) ->
    f_at_most N (g * (N - 1) + 1);

  stretch : forall M K d L, 1 <= M -> 1 <= K -> L <= d * M ->
    (forall p, is_prime p -> K mod p = 0 -> d mod p = 0) ->
    f_at_most M L -> f_at_most (M * K) (d * M * (K - 1) + L);

  (* The lift, of a base plan of R * d rounds whose slot t has the shot s t and the pace w t. *)
  lift : forall M K d R s w, 1 <= M -> 1 <= K -> 1 <= d ->
    (forall a v, exists t, t < R * (d * M) /\ s t mod M = (a + v * t) mod M /\
       forall p, is_prime p -> K mod p = 0 -> d mod p <> 0 -> v mod p <> w t mod p) ->
    f_at_most (M * K) (R * d * (M * K));
}.

(** * Lower bounds *)

(* Each bound is a test of the numbers m, p, u and L, where N = m*p*u and u is a power of the prime p. If the
   test gives true, then f(N) > L. docs/submarine-proofs.md explains the formulas. *)
Definition refutes (test : nat -> nat -> nat -> nat -> bool) : Prop :=
  forall m p k L, is_prime p -> Nat.gcd m p = 1 -> test m p (p ^ k) L = true ->
  f_at_least (m * (p * p ^ k)) (L + 1).

Fixpoint sum (n : nat) (f : nat -> nat) : nat := match n with 0 => 0 | S i => f i + sum i f end.

(* A rate for the product of some coprime numbers, as a numerator and a denominator. *)
Fixpoint rate (parts : list nat) : nat * nat :=
  match parts with
  | [] => (1, 1)
  | r :: rest =>
    let P := sum r (fun d => Nat.gcd d r) in let c := P / r in
    if Nat.gcd r (fold_right Nat.mul 1 rest) =? 1
    then (((2 * c + 1) * r - P) * fst (rate rest), c * (c + 1) * snd (rate rest)) else (0, 1)
  end.

Section Tests.
  Variables (parts : list nat) (m p u L : nat).
  Let q := p * u.
  Let B := (3 * p + 1) / 2.
  Let times r := (L + p - 1 - r) / p.

  Definition meetings := sum L (fun t => sum L (fun t' =>
    if t mod q =? t' mod q then Nat.gcd (t - t' + (t' - t)) m else 0)).

  Definition kakeya_test := let x := fst (rate parts) in let y := snd (rate parts) in
    (fold_right Nat.mul 1 parts =? m) && (0 <? y) && (m * L <? m * m * (q - u) + q * ((m * x + y - 1) / y)).

  Definition blocking_test := (2 <? p) && (L <? m * (u * B)) && (L <=? p * (q - 1)).

  Definition second_moment_test := let sigma := (2 * p - 3) * (p - 3) in
    (2 <? p) && ((p + 1) * meetings + sigma * (m * L) <? m * m * ((p + 1) * p * q + sigma * q)).

  (* L shots are too few for a column that has at most f full classes. *)
  Definition column_too_short f :=
    let b := (m * B - f * (B - p) - sum p (fun r => times r / u) + B - 1) / B in
    L + f * (u * (B - p)) <? m * (u * B) + b * (u / p * (2 * p * p + 2 - p) - u * B).

  Definition column_test :=
    (2 <? p) && (3 * times 0 + 1 <? 4 * q) && column_too_short (sum p (fun r => Nat.b2n (q <=? times r)) / m) ||
    (4 <? p) && column_too_short ((meetings + m * L - m * m * (u * (6 * p - 4))) / (u * (p - 1) * (p - 4)) / m).

  (* The last comparison is made in binary numbers, since they pass 10^10 for N = 10^6. *)
  Definition variance_test :=
    let unlike e := p * p + e * (p / e * (p / e + 1)) - (2 * (p / e) + 1) * p in
    let V := Z.of_nat (sum m (fun d => Nat.gcd d m * unlike (Nat.gcd d m))) in
    let c := Z.of_nat (p * p + (p - 3) * (p - 5)) in
    let h := Z.of_nat (L / (m * p)) in
    (L mod (m * p) =? 0) &&
    let m := Z.of_nat m in let p := Z.of_nat p in let u := Z.of_nat u in
    (h * h * V + c * u * m * p * (h - u) <? m * u * u * p * p * (p - 1))%Z.
End Tests.

Record lower_bounds : Prop := {
  counting : forall N, 2 <= N -> f_at_least N (N + 1);
  kakeya : forall parts, refutes (kakeya_test parts);
  blocking_sets : refutes blocking_test;
  second_moment : refutes second_moment_test;
  columns : refutes column_test;
  variance : refutes variance_test;
  parity : forall k, f_at_least (6 * 2 ^ k) (9 * 2 ^ k - 1);
  two_columns : forall k, f_at_least (54 * 3 ^ k) (96 * 3 ^ k);
  million_at_least : f_at_least (10 ^ 6) (Z.to_nat 1132481);

  (* The bounds that end in a search: by weights, by rainbows, and by equality in Lemma A. *)
  searched : forall N L, In (N, L)
    [(40, 57); (80, 113);
     (42, 61); (56, 80); (60, 75); (63, 91); (70, 102); (84, 116);
     (55, 88); (68, 108); (76, 120); (85, 135); (92, 144); (95, 150)] -> f_at_least N L;
}.

(** * Everything *)

(* scripts/prove supplies two lists. [records] has each N of
   data/submarine-records.txt with its upper bound. [families] has the modulus, the prime and the
   width of each family of tilings in data/submarine-plans.txt. *)
Definition claims (records : list (nat * nat)) (families : list (nat * nat * nat)) : Prop :=
  (forall N L, In (N, L) records -> f_at_most N L) /\
  (forall m p l k, In (m, p, l) families -> 1 <= k -> f_at_most (m * p ^ k) (l * p ^ k)) /\
  exact_values /\ upper_bounds /\ lower_bounds.
