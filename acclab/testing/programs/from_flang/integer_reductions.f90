! Every operator, on values for which a wrong identity or a lost first value shows.
program integer_reductions
  call combine([-5, -3, -9], 3)
  call combine([6, 14, 7], 3)
  call combine([1, 1, 1], 0)
contains
  subroutine combine(a, n)
    integer :: a(3), n, i, total, product, high, low, every, some, odd
    total = 100
    product = 2
    high = -50
    low = 50
    every = -2
    some = 32
    odd = 9
    !$acc parallel copyin(a) copy(total, product, high, low, every, some, odd)
    !$acc loop gang reduction(+:total) reduction(*:product) reduction(max:high) &
    !$acc reduction(min:low) reduction(iand:every) reduction(ior:some) reduction(ieor:odd)
    do i = 1, n
      total = total + a(i)
      product = product * a(i)
      high = max(high, a(i))
      low = min(low, a(i))
      every = iand(every, a(i))
      some = ior(some, a(i))
      odd = ieor(odd, a(i))
    end do
    !$acc end parallel
    print *, total, product, high, low, every, some, odd
  end
end
