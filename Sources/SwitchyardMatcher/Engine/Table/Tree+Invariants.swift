// Every unchecked read and write in the engine rests on these invariants. Debug builds check those of the tree after
// each compilation, here, and the others on each access.
//
// The tree:
// 1. Each `NodeID` in a node, a detail or the overflow table names a node, and so does each slot of a hash table
//    and each program that an automaton can name.
// 2. Each node's `answers` starts a whole row, and each rank in a row has a plan with that cell's count.
// 3. A literal's text, a program's number and a leaf's rank and requirement lie inside their arrays.
// 4. Each run of leaves ends with one that `isLast`.
// 5. The overflow table's size is a power of two, and it has an empty entry.
// 6. A plan's cuts name only bounds that a `SegmentBounds` has.
//
// A lookup:
// 7. The caller's URL is read only between its first byte and its last.
// 8. Text that the tree tests is a copy, with `Workspace.leadingPadding` readable bytes before it and
//    `Workspace.trailingPadding` after. What the padding holds never affects an answer.
// 9. A path in a `Workspace` ends within `SegmentBounds.longestURL` bytes, so its places fit a byte each.
// 10. Text that reaches a regex engine is valid UTF-8.

extension TreeHandle {
    /// The first invariant of the tree that does not hold, or nil. `rowLength` is the number of cells in a row.
    func brokenInvariant(rowLength: Int) -> Int? {
        let ids = (0..<header.nodeCount).lazy.map(NodeID.none.advanced)
        let checks = [
            ids.allSatisfy(linksAreSound) && header.overflow.allSatisfy { holds($0.parent) && holds($0.child) },
            ids.allSatisfy { Int(node($0).pointee.answers) + rowLength <= header.answers.count }
                && header.answers.allSatisfy(isSound),
            ids.allSatisfy(payloadIsSound)
                && header.leaves.dropFirst().allSatisfy {
                    $0.rank.place < header.rankedVariants.count && $0.requirement < header.requirements.count
                },
            ids.allSatisfy { detail($0).pointee.firstLeaf < header.leaves.count }
                && header.leaves.dropFirst().last?.isLast ?? true,
            header.overflow.count.nonzeroBitCount == 1 && header.overflow.contains { $0.child == .none },
            header.plans.allSatisfy { $0.slots.allSatisfy { !$0.cut.isUsable || $0.cut.isInsideBounds } },
        ]
        return checks.firstIndex(of: false).map { $0 + 1 }
    }

    private func linksAreSound(_ id: NodeID) -> Bool {
        let (node, detail) = (node(id).pointee, detail(id).pointee)
        return holds(node.children) && holds(node.children.advanced(by: node.slotCount - 1)) && holds(node.otherwise)
            && (detail.role != .byAutomaton || holds(node.children.advanced(by: detail.length - 1)))
            && holds(detail.resume) && holds(detail.firstAlternative)
    }

    private func isSound(_ cell: AnswerCell) -> Bool {
        !cell.hasRank || cell.rank.place < header.plans.count && plan(of: cell.rank).cutCount == cell.cutCount
    }

    private func payloadIsSound(_ id: NodeID) -> Bool {
        let detail = detail(id).pointee
        switch detail.edge {
        case .literal: return Int(detail.payload) + detail.length <= header.literals.count
        case .program: return detail.payload < header.programs.count
        case .plain, .always: return true
        }
    }
}
