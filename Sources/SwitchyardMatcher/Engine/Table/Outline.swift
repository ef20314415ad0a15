extension TreeHandle {
    var outline: [OutlineNode] {
        let overflow: [NodeID: [OverflowEntry]] = Dictionary(
            grouping: header.overflow.filter { $0.child != .none }, by: \.parent)
        var result: [OutlineNode] = []
        var pending: [(node: NodeID, depth: Int)] = [(.root, 0)]
        while let (node, depth) = pending.popLast() {
            let description: (kind: String, label: String)? = describe(node)
            if let (kind, label) = description {
                result.append(OutlineNode(depth: depth, kind: kind, label: label, routes: routes(at: node)))
            }
            let children: [NodeID] = children(of: node, overflow: overflow[node, default: []].map(\.child))
            pending += children.reversed().map { ($0, description == nil ? depth : depth + 1) }
        }
        return result
    }

    /// Nil for a node that only sorts programs.
    private func describe(_ id: NodeID) -> (kind: String, label: String)? {
        let detail: NodeDetail = detail(id).pointee
        switch (detail.edge, detail.role) {
        case _ where id == .root: return ("root", "")
        case (_, .byPrefix), (_, .bySuffix), (_, .group), (_, .byAutomaton): return nil
        case (.literal, _): return ("literal", literal(of: id).patternText)
        case (.plain, _): return ("parameter", "{}")
        case (.program, let role):
            return (role == .terminal ? "spanning" : "constrained", header.programs[Int(detail.payload)].label.string)
        case (.always, .forward): return ("any-host", "*")
        case (.always, .backward): return ("from-end", "…")
        case (.always, .terminal): return ("catch-all", "{*}")
        }
    }

    private func children(of id: NodeID, overflow: [NodeID]) -> [NodeID] {
        if detail(id).pointee.role == .byAutomaton {
            return (0..<detail(id).pointee.length).map(node(id).pointee.children.advanced)
        }
        let slots: [NodeID] = (0..<node(id).pointee.slotCount).map(node(id).pointee.children.advanced)
        var children: [NodeID] = (slots.filter { detail($0).pointee.edge == .literal } + overflow)
            .sorted { literal(of: $0).lexicographicallyPrecedes(literal(of: $1)) }
        var next: NodeID = detail(id).pointee.firstAlternative
        while next != .none {
            children.append(next)
            next = detail(next).pointee.resumesAtSibling ? detail(next).pointee.resume : .none
        }
        return children
    }

    private func routes(at id: NodeID) -> [Int] {
        var routes: [Int] = []
        var index: Int = Int(detail(id).pointee.firstLeaf)
        while index != 0 {
            routes.append(Int(header.rankedVariants[Int(header.leaves[index].rank.place)].route))
            index = header.leaves[index].isLast ? 0 : index + 1
        }
        return routes
    }
}

extension Bytes {
    /// Decoded text as a pattern would write it.
    var patternText: String {
        let escaped: [UInt8] = flatMap { byte -> [UInt8] in
            if byte == .escapedSlash { return Array("%2F".utf8) }
            return #"{<*\?#%"#.utf8.contains(byte) ? [UInt8(ascii: "\\"), byte] : [byte]
        }
        return String(decoding: escaped, as: UTF8.self)
    }
}
