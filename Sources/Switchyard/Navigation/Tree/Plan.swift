/// Edits a copy of a tree, and works out the steps that lead there. It builds nothing and asks nobody, so a plan can
/// be made and thrown away at any time.
struct Plan {
    /// Why an edit is not possible. The raw value is the message.
    enum Failure: String, Error {
        case screenHasLeft = "the screen that the request came from has left"
        case noSuchTab = "no tab has that index or starts with that screen"
        case noSuchAnchor = "the screen to go back to is not between the root and the visible screen"
        case noStack = "the screen there is not in a navigation stack; present the new one, or use the automatic launch"
        case ownRoot = "the window's root is the app's own and has no navigation stack to rebuild"
        case lastScreen = "the first screen of the window or of a tab cannot be closed; replace it"
    }

    let old: ScreenTree
    private(set) var tree: ScreenTree
    /// The open screen that serves in place of a new one.
    private(set) var reused: ScreenID?
    /// For each existing screen that is replaced, the new one that takes its place.
    private(set) var successors: [ScreenID: ScreenID] = [:]
    /// How many of the old layers are still there, counted from the root.
    private var keptLayers: Int

    init(_ tree: ScreenTree) {
        old = tree
        self.tree = tree
        keptLayers = tree.layers.count
    }

    /// The screens that the plan removes, the topmost first.
    var leaving: [ScreenID] {
        old.screens(missingFrom: tree)
    }

    /// The steps from the old tree to the new one.
    var changes: [HostStep.Change] {
        var changes: [HostStep.Change] = []
        if old.layers.count > max(keptLayers, 1) { changes.append(.dismiss(fromLayer: max(keptLayers, 1))) }
        for (index, layer) in tree.layers.enumerated() {
            guard index < keptLayers else {
                changes.append(index == 0 ? .setRoot(layer) : .present(layer))
                continue
            }
            // Hidden stacks change first, so that the user sees the visible one change after its tab is selected.
            let changed = layer.stacks.indices.filter { layer.stacks[$0] != old.layers[index].stacks[$0] }
            func setStack(_ stack: Int) -> HostStep.Change {
                .setStack(layer.stacks[stack].screens, layer: index, stack: stack)
            }
            changes += changed.filter { $0 != layer.selection }.map(setStack)
            if layer.selection != old.layers[index].selection {
                changes.append(.select(stack: layer.selection, layer: index))
            }
            changes += changed.filter { $0 == layer.selection }.map(setStack)
        }
        return changes
    }

    // MARK: Moving among the open screens

    /// Makes a screen's stack the visible one. With `clearing`, the screens above it in that stack leave too.
    mutating func reveal(_ id: ScreenID, clearing: Bool) throws(Failure) {
        guard let position = tree.position(of: id) else { throw .screenHasLeft }
        reveal(stack: position.stack, layer: position.layer)
        if clearing { visibleScreens.removeSubrange((position.index + 1)...) }
    }

    /// Selects a tab of the lowest layer that has tabs, and dismisses the layers above it.
    mutating func selectTab(_ index: Int) throws(Failure) {
        let layer = tree.layers.firstIndex { $0.stacks.count > 1 } ?? 0
        guard tree[layer, index] != nil else { throw .noSuchTab }
        reveal(stack: index, layer: layer)
    }

    mutating func selectTab(startingWith ids: Set<ScreenID>) throws(Failure) {
        guard let first = tree.firstScreens.first(where: ids.contains) else { throw .noSuchTab }
        try reveal(first, clearing: false)
    }

    /// Selects a tab of the root layer, and leaves the modal layers up.
    mutating func selectBeneathModals(_ index: Int?) {
        if let index, tree[0, index] != nil { tree.layers[0].selection = index }
    }

    /// Goes back to the topmost of these screens that lies between the root and the visible one.
    mutating func goBack(to ids: Set<ScreenID>) throws(Failure) {
        guard let anchor = tree.visiblePath.last(where: { ids.contains($0.id) }) else { throw .noSuchAnchor }
        try reveal(anchor.id, clearing: true)
    }

    // MARK: Closing and replacing

    /// Removes a screen and whatever covers it. The first screen of a modal stack takes its layer with it.
    ///
    /// A first screen of the root layer can go only if a `placeholder` takes its place.
    mutating func close(_ id: ScreenID, placeholder: ScreenTree.Entry? = nil) throws(Failure) {
        guard let position = tree.position(of: id) else { throw .screenHasLeft }
        guard position.index > 0 || position.layer == 0 else { return keepLayers(position.layer) }
        var staying = Array(tree.layers[position.layer].stacks[position.stack].screens[..<position.index])
        if staying.isEmpty {
            guard let placeholder else { throw .lastScreen }
            staying = [placeholder]
        }
        if tree.layers[position.layer].selection == position.stack { keepLayers(position.layer + 1) }
        tree.layers[position.layer].stacks[position.stack].screens = staying
    }

    /// Puts one screen in the place of another, if that is still there. The screens above it stay.
    mutating func exchange(_ id: ScreenID, for entry: ScreenTree.Entry) {
        guard let position = tree.position(of: id) else { return }
        tree.layers[position.layer].stacks[position.stack].screens[position.index] = entry
    }

    mutating func replaceAll(with layers: [ScreenTree.Layer]) {
        keepLayers(0)
        tree.layers = layers
    }

    mutating func present(_ layer: ScreenTree.Layer) {
        tree.layers.append(layer)
    }

    // MARK: Opening a screen

    /// Brings an open screen to the top if one can serve, and otherwise launches a new one.
    mutating func open(_ arrival: Arrival) throws(Failure) {
        dismissAlerts()
        reuse(for: arrival)
        if reused == nil, arrival.dismissesModals || arrival.owningTab != nil {
            keepLayers(min(1, tree.layers.count))
            if let tab = arrival.owningTab { try? selectTab(startingWith: [tab]) }
            reuse(for: arrival)
        }
        if reused == nil { try launch(arrival) }
        for entry in reused.map({ [arrival.entry.moved(to: $0)] }) ?? arrival.parents + [arrival.entry] {
            guard let new = arrival.successors[entry.id], tree.screens.contains(entry) else { continue }
            try replace(entry, by: new, keepsRoot: arrival.keepsRoot)
        }
    }

    private mutating func reuse(for arrival: Arrival) {
        let candidates: [ScreenTree.Entry] =
            switch arrival.reuse {
            case .never: []
            case .top: tree.top.map { [$0] } ?? []
            case .task: tree.visiblePath
            case .single: tree.screens
            }
        guard let id = candidates.last(where: { arrival.alike.contains($0.id) })?.id else { return }
        try? reveal(id, clearing: arrival.reuse != .task(.moveToTop))
        visibleScreens = visibleScreens.filter { $0.id != id } + [arrival.entry.moved(to: id)]
        reused = id
    }

    private mutating func launch(_ arrival: Arrival) throws(Failure) {
        let entry = arrival.entry
        guard let layer = tree.layers.last, let stack = layer.selectedStack else {
            return replaceAll(with: [.of(arrival.launch == .rebuild ? arrival.parents + [entry] : [entry])])
        }
        switch arrival.launch {
        case .withoutShowing:
            break
        case .root:
            replaceAll(with: [.of([entry])])
        case .rebuild:
            try rebuild(arrival)
        case .present(_, let inNewStack):
            present(.of([entry], in: inNewStack ? .navigation : .single))
        case .automatic where stack.kind != .navigation:
            present(.of([entry]))
        case .push, .automatic:
            guard stack.kind == .navigation else { throw .noStack }
            visibleScreens.append(entry)
        case .replace where stack.kind == .navigation:
            visibleScreens = visibleScreens.dropLast() + [entry]
        case .replace:
            guard layer.stacks.count == 1 else { throw .noStack }
            keepLayers(tree.layers.count - 1)
            dismissAlerts()
            present(.of([entry], in: .single))
        }
    }

    /// Shows a screen on its parents. An open parent cannot move to another stack, so if it would have to, the screens
    /// that belong above it go to its stack.
    private mutating func rebuild(_ arrival: Arrival) throws(Failure) {
        try layChain(of: arrival)
        let parents = arrival.parents
        let hasMoved = parents.contains { parent in
            guard let before = old.position(of: parent.id), let after = tree.position(of: parent.id) else {
                return false
            }
            return (before.layer, before.stack) != (after.layer, after.stack) || keptLayers == 0
        }
        guard hasMoved || tree.repeatsAScreen, let open = parents.lastIndex(where: { old.position(of: $0.id) != nil })
        else { return }
        self = Plan(old)
        try reveal(parents[open].id, clearing: true)
        guard tree.layers.last?.selectedStack?.kind == .navigation else { throw .noStack }
        visibleScreens = visibleScreens.dropLast() + parents[open...] + [arrival.entry]
    }

    /// Keeps the parents that are in place already. A tab keeps its first screen, or it would be another tab.
    private mutating func layChain(of arrival: Arrival) throws(Failure) {
        keepLayers(1)
        let chain = arrival.parents + [arrival.entry]
        let stacks = tree.layers[0].stacks
        func isSame(_ open: ScreenTree.Entry?, _ wanted: ScreenTree.Entry) -> Bool {
            wanted.url != nil && open?.url == wanted.url
                || wanted == arrival.parents.first && open != nil && open?.id == arrival.home
        }
        if !arrival.keepsTab { selectBeneathModals(stacks.firstIndex { isSame($0.screens.first, chain[0]) }) }
        guard tree.layers[0].selectedStack?.kind == .navigation else {
            guard stacks.count <= 1 else { throw .noStack }
            guard !arrival.keepsRoot else { throw .ownRoot }
            return replaceAll(with: [.of(chain)])
        }
        let base = stacks.count > 1 && !isSame(visibleScreens.first, chain[0]) ? visibleScreens.prefix(1) : []
        let inPlace = zip(visibleScreens.dropFirst(base.count), arrival.parents).prefix { isSame($0, $1) }.count
        visibleScreens = Array(visibleScreens.prefix(base.count + inPlace) + chain.dropFirst(inPlace))
    }

    /// A host can exchange a screen only in a navigation stack. Any other screen's layer is shown anew.
    private mutating func replace(_ entry: ScreenTree.Entry, by new: ScreenID, keepsRoot: Bool) throws(Failure) {
        exchange(entry.id, for: entry.moved(to: new))
        successors[entry.id] = new
        reused = nil
        guard let position = tree.position(of: new), tree[position.layer, position.stack]?.kind != .navigation else {
            return
        }
        guard tree.layers[position.layer].stacks.count == 1 else { throw .noStack }
        guard position.layer > 0 || !keepsRoot else { throw .ownRoot }
        keptLayers = min(keptLayers, position.layer)
    }

    // MARK: Small edits

    private var visibleScreens: [ScreenTree.Entry] {
        get { tree.layers.last?.selectedStack?.screens ?? [] }
        set {
            let layer = tree.layers.count - 1
            tree.layers[layer].stacks[tree.layers[layer].selection].screens = newValue
        }
    }

    private mutating func keepLayers(_ count: Int) {
        tree.layers.removeSubrange(count...)
        keptLayers = min(keptLayers, count)
    }

    private mutating func reveal(stack: Int, layer: Int) {
        keepLayers(layer + 1)
        tree.layers[layer].selection = stack
    }

    private mutating func dismissAlerts() {
        while tree.layers.last?.selectedStack?.kind == .alert { keepLayers(tree.layers.count - 1) }
    }
}
