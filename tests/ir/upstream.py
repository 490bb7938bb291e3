"""The ops and types that LLVM gives each interface to."""

# The attachments of RegisterOpenACCExtensions.cpp as of LLVM PR 184252.
UPSTREAM = {
    "MappableType": "!fir.box !fir.class !fir.ref !fir.ptr !fir.heap",
    "PointerLikeType": "!fir.ref !fir.ptr !fir.heap !fir.llvm_ptr",
    "ReducibleType": "!fir.logical",
    "PartialEntityAccessOpInterface": (
        "fir.array_coor fir.coordinate_of fir.declare hlfir.designate hlfir.declare"
    ),
    "AddressOfGlobalOpInterface": "fir.address_of",
    "GlobalVariableOpInterface": "fir.global",
    "IndirectGlobalAccessOpInterface": "fir.alloca fir.embox fir.rebox fir.type_desc",
    "OutlineRematerializationOpInterface": "fir.shape fir.shape_shift fir.shift fir.field_index",
    "OffloadRegionOpInterface": "cuf.kernel",
    "OperationMoveOpInterface": "acc.loop",
    "FortranObjectViewOpInterface": "acc.reduction_init",
}
