/// One change for a ``NavigationHost`` to carry out.
public struct HostStep {
    /// A change to a ``ScreenTree``. Every navigation is made of these five, so the list is complete.
    public enum Change: Hashable, Sendable {
        /// Dismisses the modal layer with this index, which is at least 1, and all layers above it.
        case dismiss(fromLayer: Int)
        /// Replaces the root layer. No modal layer is up.
        case setRoot(ScreenTree.Layer)
        /// Replaces the screens of one stack, which need not be visible: a push, a pop, or any rearrangement.
        ///
        /// The list is never empty. An entry that stays may bring a new URL. A stack that is not a navigation
        /// stack gets this step only for such a new URL.
        case setStack([ScreenTree.Entry], layer: Int, stack: Int)
        /// Selects a tab.
        case select(stack: Int, layer: Int)
        /// Presents a layer above all the others.
        case present(ScreenTree.Layer)

        /// The screens that the change names.
        package var screens: [ScreenTree.Entry] {
            switch self {
            case .dismiss, .select: []
            case .setRoot(let layer), .present(let layer): layer.screens
            case .setStack(let screens, _, _): screens
            }
        }
    }

    /// What changes.
    public let change: Change
    /// The content of each screen that this step brings into the tree. The host keeps it until the screen leaves.
    public internal(set) var contents: [ScreenID: Any] = [:]
    /// Whether the change is animated.
    public internal(set) var isAnimated: Bool = true
    /// The name of a custom transition. A host that does not know the name uses its usual one.
    public internal(set) var transition: String?
    /// How a presented layer looks.
    public internal(set) var style: Options.PresentationStyle = .automatic
}

/// Why a host refused a step or some content.
package struct HostError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}

extension HostStep {
    /// Throws unless a host can carry the step out now. `shown` holds the screens of the tree.
    package func check(against tree: ScreenTree, showing shown: Set<ScreenID>, isSettled: Bool) throws(HostError) {
        guard isSettled else { throw HostError("cannot \(change) during a transition") }
        guard tree.fits(change, showing: shown) else { throw HostError("cannot \(change) in \(tree.withoutSecrets)") }
        guard change.screens.allSatisfy({ shown.contains($0.id) || contents[$0.id] != nil }) else {
            throw HostError("cannot \(change) without the content of each new screen")
        }
    }
}

extension HostStep.Change: CustomStringConvertible {
    /// The change in a few words. It hides the values in a URL's query, as traces and messages do.
    public var description: String {
        switch self {
        case .dismiss(let layer): "dismiss from layer \(layer)"
        case .setRoot(let layer): "set root \(layer.text())"
        case .setStack(let screens, let layer, let stack):
            "set stack \(stack) of layer \(layer) to \(ScreenTree.Stack(screens).text())"
        case .select(let stack, let layer): "select stack \(stack) of layer \(layer)"
        case .present(let layer): "present \(layer.text())"
        }
    }
}

extension ScreenTree {
    /// The tree after a change, or nil if the change does not fit this tree.
    public func applying(_ change: HostStep.Change) -> ScreenTree? {
        var tree = self
        switch change {
        case .dismiss(let layer):
            guard layer >= 1, layer < layers.count else { return nil }
            tree.layers.removeSubrange(layer...)
        case .setRoot(let layer):
            guard layers.count <= 1, layer.isComplete else { return nil }
            tree.layers = [layer]
        case .setStack(let screens, let layer, let stack):
            guard let old = self[layer, stack], !screens.isEmpty else { return nil }
            guard old.kind == .navigation || old.screens.map(\.id) == screens.map(\.id) else { return nil }
            tree.layers[layer].stacks[stack].screens = screens
        case .select(let stack, let layer):
            guard self[layer, stack] != nil else { return nil }
            tree.layers[layer].selection = stack
        case .present(let layer):
            guard canPresent(layer) else { return nil }
            tree.layers.append(layer)
        }
        return tree.repeatsAScreen ? nil : tree
    }

    /// Whether `applying` would succeed. A presentation is judged by `shown`, the tree's screens, without a walk over
    /// the layers, because restoring may present many.
    func fits(_ change: HostStep.Change, showing shown: Set<ScreenID>) -> Bool {
        guard case .present(let layer) = change else { return applying(change) != nil }
        return canPresent(layer) && !ScreenTree([layer]).repeatsAScreen
            && shown.isDisjoint(with: layer.screens.map(\.id))
    }

    /// Whether one screen is in two places, which no host can show.
    var repeatsAScreen: Bool {
        let ids = screens.map(\.id)
        return Set(ids).count != ids.count
    }

    func canPresent(_ layer: Layer) -> Bool {
        !layers.isEmpty && layers.last?.selectedStack?.kind != .alert && layer.isComplete
    }

    subscript(layer: Int, stack: Int) -> Stack? {
        guard layers.indices.contains(layer), layers[layer].stacks.indices.contains(stack) else { return nil }
        return layers[layer].stacks[stack]
    }
}

extension ScreenTree.Layer {
    /// Whether a host can show the layer: it has a selected stack, and each stack has screens that fit its kind.
    fileprivate var isComplete: Bool {
        selectedStack != nil
            && stacks.allSatisfy { $0.kind == .navigation ? !$0.screens.isEmpty : $0.screens.count == 1 }
    }
}
