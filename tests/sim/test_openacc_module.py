"""`use openacc`, and the directives that choose a device."""

import re

import pytest

import acclab
from acclab.llvm.flang import OPENACC_MODULE
from acclab.passes.analysis.statements import fortran_line
from acclab.sim.machine import LIBRARY

HEAD = """program p
use openacc
use iso_c_binding
implicit none
type grid
  integer, allocatable :: cells(:)
end type
type(grid) :: t
integer, target :: a(4), b(4)
integer, pointer :: d(:)
integer :: i
logical :: flag(1)
type(c_ptr) :: raw
character(20) :: text
a = [1, 2, 3, 4]
b = 0
"""


def doubling(clauses="present(a)", array="a"):
    return f"!$acc parallel loop {clauses}\ndo i = 1, 4\n{array}(i) = 2 * {array}(i)\nend do\n"


@pytest.fixture
def load(flang, tmp_path):
    def load(body):
        (path := tmp_path / "p.f90").write_text(f"{HEAD}{body}\nend\n")
        return acclab.load(path)

    return load


def test_every_routine_of_the_module_has_a_meaning():
    text = OPENACC_MODULE.read_text()
    lines = re.findall(r"(?m)^ *procedure\(.*|(?:function|subroutine) acc_\w+", text)
    declared = set(re.findall(r"\bacc_\w+", " ".join(lines)))
    assert declared == {name for name in LIBRARY if name.startswith("acc_")}


CORRECT = {
    "counts": (
        "call acc_copyin(a)\ncall acc_pcopyin(a)\ncall acc_copyin(a)\ncall acc_delete(a)\n"
        f"{doubling()}print *, acc_is_present(a)\ncall acc_copyout_finalize(a)\n"
        "print *, acc_is_present(a), a",
        "T F 2 4 6 8",
    ),
    "bytes of any kind": (
        "call acc_copyin(a(2), 8_8)\n"
        "print *, acc_is_present(a(2:3)), acc_is_present(a(2), 12), acc_is_present(a(1))\n"
        "call acc_delete(data_arg=a(2), bytes=8)\nprint *, acc_is_present(a(2))",
        "T F F F",
    ),
    "queues": (
        "call acc_create_async(a, 1)\ncall acc_update_device_async(a, 16, 1)\n"
        f"call acc_wait_async(1, 2)\n{doubling('present(a) async(2)')}"
        "call acc_copyout_async(a, async_arg=2)\nprint *, acc_async_test(2)\n"
        "do while (.not. acc_async_test(2))\nend do\nprint *, acc_async_test_all(), a",
        "F T 2 4 6 8",
    ),
    "a synchronous default queue": (
        "call acc_set_default_async(acc_async_sync)\n"
        f"{doubling('copy(a) async')}print *, a, acc_get_default_async() == acc_async_sync",
        "2 4 6 8 T",
    ),
    "attach": (
        "t%cells = a\ncall acc_copyin(t)\ncall acc_copyin(t%cells)\ncall acc_attach(t%cells)\n"
        f"{doubling('present(t)', 't%cells')}call acc_detach(t%cells)\n"
        "call acc_copyout(t%cells)\ncall acc_delete(t)\nprint *, t%cells",
        "2 4 6 8",
    ),
    "device memory": (
        "raw = acc_malloc(16)\ncall acc_memcpy_to_device(raw, a, 16)\n"
        f"call acc_map_data(b, raw, 16)\n{doubling('present(b)', 'b')}"
        "print *, c_associated(acc_deviceptr(b), raw), c_associated(acc_hostptr(raw), c_loc(b))\n"
        "call acc_unmap_data(b)\ncall acc_memcpy_from_device(a, raw, 16)\n"
        "print *, a, acc_get_property(0, acc_device_current, acc_property_memory) &\n"
        "  - acc_get_property(0, acc_device_current, acc_property_free_memory)\ncall acc_free(raw)",
        "T T 2 4 6 8 16",
    ),
    "devices": (
        "call acc_init(acc_device_default)\ncall acc_set_device_num(2, acc_device_nvidia)\n"
        "!$acc serial copyout(flag)\nflag(1) = acc_on_device(acc_device_not_host)\n!$acc end serial\n"
        "call acc_get_property_string(2, acc_get_device_type(), acc_property_name, text)\n"
        "print *, acc_get_num_devices(acc_get_device_type()), acc_get_device_num(acc_device_default)\n"
        "print *, flag, acc_on_device(acc_device_not_host), text\ncall acc_shutdown(acc_device_default)",
        "4 2 T F simulated device 2",
    ),
    "the host as the device": (
        f"call acc_set_device_type(acc_device_host)\ncall acc_create(a)\n{doubling()}"
        "print *, a, acc_is_present(b), acc_get_device_type() == acc_device_host",
        "2 4 6 8 T T",
    ),
}


@pytest.mark.parametrize(("body", "output"), CORRECT.values(), ids=CORRECT)
def test_correct_use_is_quiet(load, body, output):
    done = acclab.simulate(load(body))
    assert (done.findings, done.output.split()) == ([], output.split())


WRONG = {
    "elements for bytes": (
        f"call acc_copyin(a)\n{doubling()}call acc_update_self(a, 4)\nprint *, a(4)",
        "stale",
    ),
    "a test whose answer is ignored": (
        f"{doubling('copy(a) async(1)')}flag(1) = acc_async_test(1)\nprint *, a",
        "stale",
    ),
    "too many bytes": ("call acc_copyin(a, 32)", "out-of-bounds"),
    "an update of absent data": ("call acc_update_device(a)", "not-present"),
    "another device": (
        f"call acc_copyin(a)\ncall acc_set_device_num(1, acc_device_default)\n{doubling()}",
        "not-present",
    ),
    "a real for bytes": ("call acc_copyin(a, 16.0)", "runtime"),
    "no such device": ("call acc_set_device_num(4, acc_device_default)", "runtime"),
    "freeing the host's memory": ("call acc_free(c_loc(a))", "runtime"),
    "attaching no pointer": ("call acc_copyin(a)\ncall acc_attach(a)", "runtime"),
    "a copy the wrong way": (
        "raw = acc_malloc(16)\ncall acc_memcpy_to_device(a, raw, 16)",
        "host-address",
    ),
    "a shutdown with data": ("call acc_copyin(a)\n!$acc shutdown", "unsupported"),
    "a call in a kernel": ("!$acc serial\ncall acc_wait(1)\n!$acc end serial", "unsupported"),
}


@pytest.mark.parametrize(("body", "kind"), WRONG.values(), ids=WRONG)
def test_wrong_use_is_found(load, body, kind):
    assert [finding.kind for finding in acclab.simulate(load(body)).findings] == [kind]


@pytest.mark.parametrize("passes", [[], ["acc-to-llvm"]])
def test_set_chooses_the_host_and_a_device_again(load, passes):
    program = load(
        f"!$acc set device_type(host)\n{doubling('copyin(a)')}print *, a\n"
        "!$acc set device_type(nvidia)\nprint *, acc_is_present(a)"
    )
    done = acclab.simulate(acclab.apply(program, passes).result)
    assert (done.findings, done.output.split()) == ([], ["2", "4", "6", "8", "F"])


def test_a_local_left_on_the_device_is_found_at_its_procedures_end(load):
    body = "call s\ncontains\nsubroutine s\nreal :: w(4)\ncall acc_create(w)\ni = 1\nend subroutine"
    done = acclab.simulate(load(body))
    (finding,) = done.findings
    assert finding.message.startswith("`w` is still on device 0")
    assert fortran_line(finding.op, done.module).text == "end subroutine"


def test_the_module_may_be_called_intrinsic(flang, tmp_path):
    (path := tmp_path / "p.f90").write_text(
        "USE, INTRINSIC :: OPENACC\nprint *, acc_get_num_devices(acc_device_default)\nend\n"
    )
    assert acclab.simulate(acclab.load(path), devices=3).output.split() == ["3"]


def test_a_program_may_bring_its_own_module(flang, tmp_path):
    (path := tmp_path / "p.f90").write_text(
        "module openacc\ninteger :: mine = 7\nend\nuse openacc\nprint *, mine\nend\n"
    )
    assert acclab.simulate(acclab.load(path)).output.split() == ["7"]
