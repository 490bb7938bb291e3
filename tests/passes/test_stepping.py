import pytest

import acclab
from acclab.passes.stepping import one_edit

LIVE_IN = "offload-livein-value-canonicalization"


def test_the_edits_of_a_pass_lead_one_by_one_from_its_input_to_its_result():
    run = acclab.apply(
        acclab.load("pointer_cast"),
        ["cse", LIVE_IN, "acc-implicit-data", "acc-recipe-materialization"],
    )
    for number, stage in enumerate(run.stages[1:], 1):
        text = repr(run.stages[number - 1].module)
        for index, edit in enumerate(stage.edits, 1):
            step = one_edit(run, number, index)
            assert (repr(step.input), step.remarks) == (text, [edit])
            assert repr(step.result) != text
            text = repr(step.result)
        assert text == repr(stage.module)
    with pytest.raises(acclab.Error, match="no edit 999"):
        one_edit(run, 1, 999)
