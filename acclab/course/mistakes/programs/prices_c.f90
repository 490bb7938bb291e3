program prices
  integer :: price(4), bill(4), i
  price = 10
  !$acc enter data copyin(price)
  price = 12
  !$acc parallel loop present(price) copyout(bill)
  do i = 1, 4
    bill(i) = i * price(i)
  end do
  !$acc exit data delete(price)
  print *, bill
end program
