"""The loops that the two models of lesson 3 are tried on."""

import subprocess

import pytest

import acclab
from acclab.course.hoisting.exercises import EXERCISES, FIXED, LICM, ExactLoop, hoisted_with, loops
from acclab.course.hoisting.programs import private_loops
from acclab.course.trial import try_on
from acclab.ir import print_ir


@pytest.mark.slow
@pytest.mark.parametrize("full", [False, True])
def test_the_simulator_agrees_with_the_exact_model(full):
    def findings(model):
        results = (hoisted_with(model, program).result for program in private_loops(full))
        return {each.kind for result in results for each in acclab.simulate(result).findings}

    assert findings(ExactLoop()) == set()
    assert findings(acclab.OperationMove()) == {"escaped-private"}


@pytest.mark.slow
def test_the_exact_model_passes_the_trial():
    rules = FIXED.attach("acc.loop", "OperationMove", ExactLoop())
    for subject in loops(full=True):
        found = try_on(LICM, subject, rules)
        assert not found.failed, found


@pytest.mark.parametrize("full", [False, True])
def test_llvm_accepts_the_generated_loops(fir_opt, full):
    text = "\n// -----\n".join(map(print_ir, private_loops(full)))
    done = subprocess.run(
        [fir_opt, "--split-input-file"], input=text, text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr


def test_an_error_of_acclab_names_the_line_of_the_model_that_caused_it():
    class Misspelt(acclab.OperationMove):
        def can_move_out_of(self, op, candidate):
            return not op.group("firstPrivateOperands")

    outcome = EXERCISES["full_model"].check(Misspelt())
    assert outcome.code == "error"
    assert 'op.group("firstPrivateOperands")' in outcome.feedback
