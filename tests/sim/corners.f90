! Assignments that read what they write, polymorphism, a declared local allocatable, assumed rank
module cases
 type t
  character(4) :: nm='ab'
  integer, allocatable :: v(:)
 end type
 type, extends(t) :: u
  real :: z = 1
 end type
contains
 subroutine overlaps
  integer, allocatable :: idx(:)
  integer :: i, b(5), c(3,3)
  b=[5,4,3,2,1]; c=0; idx=[2,1]
  forall(i=1:5) b(b(i))=i*2
  print *, b
  forall(i=1:3) c(i,1:i)=c(1:i,i)+i
  print *, c
  where(b>4) b=b(5:1:-1)
  b(b(1:2)/2)=[1,2]
  print *, b, [b, idx, (idx*i, i=1,2)], size([(i,i=1,b(3))])
 end subroutine
 subroutine classes
  type(t) :: a(2); type(u) :: b
  class(t), allocatable :: c
  character(:), allocatable :: w(:)
  character(3) :: n(2)
  a(1)%v=[1,2]; a(2)=a(1); b%t=a(2); c=b
  select type(c)
  class is (u); print *, c%z, c%v, c%nm
  end select
  n=['b  ','a  ']; w=n; print *, w, len(w), [n(1)//'x', n(2)//'y'], n=='a', len_trim(n)
 end subroutine
 subroutine numbers
  real(8) :: x(4); complex(8) :: z; integer :: k(4), i, o(2,2); logical :: l(2,2)
  x=[-1.5d0,2.5d0,1d3,0.3d0]; z=(1d0,2d0); k=[3,-4,5,0]; o=reshape(k,[2,2]); l=o>0
  print *, nint(x,8), erf(x(4)), log10(x(3)), tanh(x(1)), asin(x(4)), log(z), sin(z), aimag(z), z**k(2), x**k
  print *, sign(k,-k), abs(k), shiftl(k,2), ibits(k(2),1,3), ibset(k(1),4), not(k), minval(x,x>0), maxloc(o,mask=l), all(l,1), sum(o,l), isnan(x(1)), isnan(sqrt(x(1))), dprod(real(x(1)),2.)
 end subroutine
 subroutine declared
  integer :: i, s, t
  integer, allocatable :: w(:)
  !$acc declare create(w)
  allocate(w(4)); s=0; t=1
  !$acc parallel loop present(w)
  do i=1,4
   w(i)=i
  end do
  !$acc update self(w)
  !$acc data copy(s) async(1)
  !$acc kernels async(1)
  !$acc loop reduction(+:s)
  do i=1,4
   s=s+w(i)
  end do
  !$acc end kernels
  !$acc end data
  !$acc wait(1)
  do concurrent (i=1:4) local(t) reduce(+:s)
   t=i*2; s=s+t
  end do
  print *, w, s
  deallocate(w)
  allocate(w(2)); w=3
  !$acc update device(w)
 end subroutine
 subroutine jumps
  integer :: i; character(8) :: c
  write(c,*) 12; print *, c
  i=0
  do while(i<5)
   i=i+2; if(i==2) cycle
   goto 10
  end do
10 print *, i
  call r(reshape([1,2,3,4],[2,2]))
 end subroutine
 subroutine r(a)
  integer :: a(..)
  select rank(a)
  rank(2); print *, a, rank(a)
  rank default; print *, 0
  end select
 end subroutine
end module
use cases
call overlaps; call classes; call numbers; call declared; call jumps
end
