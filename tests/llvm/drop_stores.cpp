// A pass plugin with a fault: it erases each store inside a compute construct.
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

namespace {
struct DropStores : PassWrapper<DropStores, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DropStores)
  StringRef getArgument() const override { return "drop-stores"; }

  void runOnOperation() override {
    getOperation()->walk([](Operation *op) {
      Operation *parent = op->getParentOp();
      if (op->getName().getStringRef() == "fir.store" &&
          parent->getName().getDialectNamespace() == "acc")
        op->erase();
    });
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "DropStores", "1", [] { PassRegistration<DropStores>(); }};
}
