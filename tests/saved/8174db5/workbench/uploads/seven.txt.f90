program p
  print *, 7
end program
