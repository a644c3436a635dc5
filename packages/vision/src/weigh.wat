;; The innermost loop of convolve.ts, with vector instructions. Addresses and lengths are in bytes.
;; convolve.test.ts assembles it into weigh.json: after a change, run that test with `--update`.
(module
  (memory (export "memory") 1)

  ;; Weighs a window of `rows` runs of inputs. Outputs are made 16 at a time, so up to 8 more may be written.
  (func (export "weigh")
    (param $inputs i32) (param $inputStep i32) (param $weights i32) (param $weightStep i32) (param $rows i32)
    (param $run i32) (param $outputs i32) (param $length i32) (param $floor f32)
    (local $unit i32) (local $row i32) (local $input i32) (local $end i32) (local $weight i32) (local $at i32)
    (local $value v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (loop $units
      ;; The biases are at address 0.
      (local.set $a (v128.load (local.get $unit)))
      (local.set $b (v128.load offset=16 (local.get $unit)))
      (local.set $c (v128.load offset=32 (local.get $unit)))
      (local.set $d (v128.load offset=48 (local.get $unit)))
      (local.set $row (i32.const 0))
      (loop $rows
        (local.set $input (i32.add (local.get $inputs) (i32.mul (local.get $row) (local.get $inputStep))))
        (local.set $end (i32.add (local.get $input) (local.get $run)))
        (local.set $weight (i32.add (local.get $weights) (i32.mul (local.get $row) (local.get $weightStep))))
        (local.set $weight (i32.add (local.get $weight) (local.get $unit)))
        (loop $run
          (local.set $value (v128.load32_splat (local.get $input)))
          (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $value) (v128.load (local.get $weight)))))
          (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $weight)))))
          (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $weight)))))
          (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $weight)))))
          (local.set $weight (i32.add (local.get $weight) (local.get $length)))
          (local.set $input (i32.add (local.get $input) (i32.const 4)))
          (br_if $run (i32.lt_u (local.get $input) (local.get $end))))
        (local.set $row (i32.add (local.get $row) (i32.const 1)))
        (br_if $rows (i32.lt_u (local.get $row) (local.get $rows))))
      (local.set $at (i32.add (local.get $outputs) (local.get $unit)))
      (local.set $value (f32x4.splat (local.get $floor)))
      (v128.store (local.get $at) (f32x4.pmax (local.get $a) (local.get $value)))
      (v128.store offset=16 (local.get $at) (f32x4.pmax (local.get $b) (local.get $value)))
      (v128.store offset=32 (local.get $at) (f32x4.pmax (local.get $c) (local.get $value)))
      (v128.store offset=48 (local.get $at) (f32x4.pmax (local.get $d) (local.get $value)))
      (local.set $unit (i32.add (local.get $unit) (i32.const 64)))
      (br_if $units (i32.lt_u (local.get $unit) (local.get $length))))))
