! Logicals, complex numbers and characters.
program other_types
  call show(.true., .false., (1.0, -2.0), 'abc')
  call show(.false., .false., (0.0, 3.0), 'ab')
  call show(.true., .true., (2.0, 0.5), 'b')
contains
  subroutine show(p, q, z, word)
    logical :: p, q
    complex :: z
    character(*) :: word
    print *, p .and. q, p .or. q, p .eqv. q, p .neqv. q, .not. p
    print *, z * (2.0, 1.0), z - (1.0, 4.0), conjg(z), aimag(z), real(z)
    print *, len(word), word < 'abc', word(1:1) // '-'
  end
end
