! Reductions of reals, which are exact here, and of logicals; and one on the construct itself.
program other_reductions
  call combine([0.5, 4.0, 2.0])
  call combine([0.25, -1.0, 8.0])
contains
  subroutine combine(x)
    real :: x(3), total, product, low, high
    logical :: every, some, even, odd
    integer :: i, gangs
    total = 1.0
    product = 3.0
    low = 9.0
    high = 1.0
    every = .true.
    some = .false.
    even = .true.
    odd = .false.
    gangs = 10
    !$acc parallel num_gangs(3) copyin(x) copy(total, product, low, high, every, some, even, odd)
    !$acc loop gang reduction(+:total) reduction(*:product) reduction(min:low) reduction(max:high) &
    !$acc reduction(.and.:every) reduction(.or.:some) reduction(.eqv.:even) reduction(.neqv.:odd)
    do i = 1, 3
      total = total + x(i)
      product = product * x(i)
      low = min(low, x(i))
      high = max(high, x(i))
      every = every .and. x(i) > 0
      some = some .or. x(i) < 0
      even = even .eqv. x(i) > 0
      odd = odd .neqv. x(i) < 0
    end do
    !$acc end parallel
    !$acc data copy(gangs)
    !$acc parallel num_gangs(3) reduction(+:gangs)
    gangs = gangs + 2
    !$acc end parallel
    !$acc end data
    print *, total, product, low, high, every, some, even, odd, gangs
  end
end
