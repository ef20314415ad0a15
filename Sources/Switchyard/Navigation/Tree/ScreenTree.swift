/// The screens of one window: modal layers, each holding stacks (its tabs), each holding screens.
public struct ScreenTree: Hashable, Sendable {
    /// One screen in a tree.
    public struct Entry: Hashable, Sendable, Identifiable {
        /// The screen's identity.
        public let id: ScreenID
        /// The screen's canonical URL; nil for content built by hand and for screens that the navigator did not open.
        public var url: String?
        /// The screen's typed route, if it has one. The URL stands for it when entries are compared.
        public internal(set) var route: (any Route)?

        /// Creates an entry, by default for a new screen without a URL.
        public init(id: ScreenID = ScreenID(), url: String? = nil) {
            self.id = id
            self.url = url
        }

        /// Whether two entries have the same identity and URL.
        public static func == (lhs: Entry, rhs: Entry) -> Bool {
            lhs.id == rhs.id && lhs.url == rhs.url
        }

        /// Hashes the identity and the URL.
        public func hash(into hasher: inout Hasher) {
            hasher.combine(id)
            hasher.combine(url)
        }
    }

    /// Screens that lie on each other, such as those of a navigation controller.
    public struct Stack: Hashable, Sendable {
        /// What holds the screens of a stack.
        public struct Kind: Hashable, Sendable, CustomStringConvertible {
            /// The kind's name.
            public let description: String

            /// A navigation stack, which takes pushes.
            public static let navigation: Kind = Kind(description: "navigation")
            /// One screen with no navigation stack around it.
            public static let single: Kind = Kind(description: "single")
            /// An alert or an action sheet. It is dismissed before another screen is shown.
            public static let alert: Kind = Kind(description: "alert")
        }

        /// The screens, from the bottom to the top.
        public var screens: [Entry]
        /// What holds the screens.
        public var kind: Kind

        /// Creates a stack of screens, listed from the bottom to the top.
        public init(_ screens: [Entry], kind: Kind = .navigation) {
            self.screens = screens
            self.kind = kind
        }
    }

    /// The window's root, or one modal presentation. A layer with several stacks shows them as tabs.
    public struct Layer: Hashable, Sendable {
        /// The stacks, in the order of their tabs.
        public var stacks: [Stack]
        /// The index of the visible stack.
        public var selection: Int

        /// Creates a layer.
        public init(_ stacks: [Stack], selection: Int = 0) {
            self.stacks = stacks
            self.selection = selection
        }

        /// The visible stack.
        package var selectedStack: Stack? {
            stacks.indices.contains(selection) ? stacks[selection] : nil
        }

        /// Every screen of every stack.
        package var screens: [Entry] {
            stacks.flatMap(\.screens)
        }
    }

    /// The root layer, then the modal layers in the order in which they were presented.
    public var layers: [Layer]

    /// Creates a tree, by default that of an empty window.
    public init(_ layers: [Layer] = []) {
        self.layers = layers
    }

    /// Every screen, layer by layer and tab by tab, each stack from the bottom to the top.
    public var screens: [Entry] {
        layers.flatMap(\.screens)
    }

    /// The screen that the user sees.
    public var top: Entry? {
        layers.last?.selectedStack?.screens.last
    }

    /// The indices of a screen's layer, of its stack in that layer, and of the screen in that stack.
    func position(of id: ScreenID) -> (layer: Int, stack: Int, index: Int)? {
        for (layerIndex, layer) in layers.enumerated() {
            for (stackIndex, stack) in layer.stacks.enumerated() {
                if let index = stack.screens.firstIndex(where: { $0.id == id }) {
                    return (layerIndex, stackIndex, index)
                }
            }
        }
        return nil
    }

    /// The screens between the root and the top: those of each layer's visible stack.
    var visiblePath: [Entry] {
        layers.flatMap { $0.selectedStack?.screens ?? [] }
    }

    /// The first screen of each tab, in the root layer and in modal layers. A root without tabs counts as one tab.
    var firstScreens: [ScreenID] {
        (layers.prefix(1) + layers.dropFirst().filter { $0.stacks.count > 1 }).flatMap(\.firstScreens)
    }

    /// Those of these screens that are not in the tree. It searches from the top, and stops when it has found all.
    func lacking(_ ids: [ScreenID]) -> Set<ScreenID> {
        var rest = Set(ids)
        for layer in layers.reversed() {
            if rest.isEmpty { break }
            rest.subtract(layer.screens.map(\.id))
        }
        return rest
    }

    /// The screens of this tree that `other` lacks, the topmost first.
    func screens(missingFrom other: ScreenTree) -> [ScreenID] {
        let staying = Set(other.screens.map(\.id))
        return screens.reversed().map(\.id).filter { !staying.contains($0) }
    }
}

extension ScreenTree: CustomStringConvertible {
    /// The tree on one line, such as `[/home > /product/42]* [/cart] | [/sign-in]`.
    ///
    /// Brackets hold a navigation stack, `*` marks the selected tab, `|` comes before a modal layer, and `?` is a
    /// screen without a URL. Control characters are escaped.
    public var description: String {
        text { $0 }
    }

    /// The description for a message or a trace, without the parts of a URL that may hold secrets.
    package var withoutSecrets: String {
        text(\.withoutSecrets)
    }

    private func text(_ name: (String) -> String) -> String {
        layers.isEmpty ? "(empty)" : layers.map { $0.text(name) }.joined(separator: " | ")
    }
}

extension ScreenTree.Entry: ScreenHandle {
    /// The same URL and route, for another screen that serves in this one's place.
    func moved(to id: ScreenID) -> ScreenTree.Entry {
        var entry = ScreenTree.Entry(id: id, url: url)
        entry.route = route
        return entry
    }
}

extension ScreenTree.Layer {
    /// A layer without tabs.
    package static func of(_ screens: [ScreenTree.Entry], in kind: ScreenTree.Stack.Kind = .navigation) -> Self {
        Self([ScreenTree.Stack(screens, kind: kind)])
    }

    var firstScreens: [ScreenID] {
        stacks.compactMap { $0.screens.first?.id }
    }

    func text(_ name: (String) -> String = \.withoutSecrets) -> String {
        let texts = stacks.enumerated().map { $1.text(name) + (stacks.count > 1 && $0 == selection ? "*" : "") }
        return texts.joined(separator: " ")
    }
}

extension ScreenTree.Stack {
    func text(_ name: (String) -> String = \.withoutSecrets) -> String {
        let names = screens.map { $0.url.map(name)?.printable ?? "?" }.joined(separator: " > ")
        return kind == .alert ? "(alert)" : kind == .single ? names : "[\(names)]"
    }
}
