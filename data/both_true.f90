subroutine both_true(ok, other)
  logical :: ok, other

  !$acc parallel reduction(.and.:ok)
  ok = ok .and. other
  !$acc end parallel
end subroutine
