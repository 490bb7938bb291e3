"""A pipeline's flags give that pipeline again."""

import pytest

import acclab
from acclab.driver.flags import FlagParser, Pipeline, read_pass_flags
from acclab.ir.errors import UnknownName
from acclab.passes import PASSES

REMATERIALIZE = "OutlineRematerialization"


def pipeline_of(flags):
    return read_pass_flags(FlagParser("test"), flags).pipeline


@pytest.mark.parametrize(
    "rules",
    [
        acclab.RULES,
        acclab.LLVM_22,
        acclab.RULES.detach("fir.shape", REMATERIALIZE).attach("fir.load", REMATERIALIZE),
    ],
)
def test_flags_are_read_back_as_the_same_pipeline(rules):
    pipeline = Pipeline([PASSES["cse"], PASSES["flang-licm"], PASSES["cse"]], rules)
    assert pipeline_of(pipeline.flags()) == pipeline


def test_no_flag_stands_for_a_model_of_ones_own():
    class Mine(acclab.OperationMove):
        pass

    rules = acclab.RULES.attach("acc.loop", "OperationMove", Mine)
    with pytest.raises(acclab.Error) as caught:
        Pipeline([], rules).flags()
    assert caught.value.code == "own-model"


def test_an_unknown_flag_is_named_in_a_field():
    with pytest.raises(UnknownName) as caught:
        pipeline_of(["--csee"])
    assert caught.value.name == "csee"
