// bring-in: the core of offload-livein-value-canonicalization, as a pass plugin.
// bring_in.py is the same in Python. Lesson 11 shows each "Part" of the two side by side.

#include "mlir/Dialect/OpenACC/OpenACC.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;
using acc::OffloadRegionOpInterface;
using acc::OutlineRematerializationOpInterface;

// Part: walk
static SetVector<Value> liveIns(Operation *offload) {
  SetVector<Value> found;
  offload->walk([&](Operation *user) {
    for (Value value : user->getOperands()) {
      Operation *home = value.getParentRegion()->getParentOp();
      if (user != offload && !offload->isAncestor(home))
        found.insert(value);
    }
  });
  return found;
}

// Part: interface
static bool shouldComeIn(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return true;
  return isa<OutlineRematerializationOpInterface>(op);
}

// Part: rewriter
static void cloneInto(Operation *offload, Operation *op,
                      RewriterBase &rewriter) {
  Block &body = offload->getRegion(0).front();
  rewriter.setInsertionPointToStart(&body);
  Operation *clone = rewriter.clone(*op);
  rewriter.replaceOpUsesWithIf(
      op, clone->getResults(), [&](OpOperand &use) {
        return offload->isProperAncestor(use.getOwner());
      });
}

// Part: pattern
struct CloneLiveIn
    : OpInterfaceRewritePattern<OffloadRegionOpInterface> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;
  LogicalResult matchAndRewrite(
      OffloadRegionOpInterface offload,
      PatternRewriter &rewriter) const override {
    for (Value value : liveIns(offload)) {
      Operation *op = value.getDefiningOp();
      if (op && shouldComeIn(op)) {
        cloneInto(offload, op, rewriter);
        return success();
      }
    }
    return failure();
  }
};

// Part: pass
struct BringIn : PassWrapper<BringIn, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(BringIn)
  StringRef getArgument() const override { return "bring-in"; }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<CloneLiveIn>(&getContext());
    GreedyRewriteConfig config;
    config.enableFolding(false);
    config.enableConstantCSE(false);
    config.setRegionSimplificationLevel(
        GreedySimplifyRegionLevel::Disabled);
    if (failed(applyPatternsGreedily(
            getOperation(), std::move(patterns), config)))
      signalPassFailure();
  }
};

// Part: plugin
extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "BringIn", "1", [] { PassRegistration<BringIn>(); }};
}
