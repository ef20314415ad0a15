#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import UIKit

    /// Which controller is which screen. UIKit keeps the controllers; they are held weakly here.
    @MainActor
    final class ScreenRegistry {
        struct Record {
            weak var controller: UIViewController?
            var entry: ScreenTree.Entry
            /// Whether a step brought the screen, rather than the app's own code.
            var wasShownByNavigator: Bool = false
            /// The transition that pushed the screen, and so takes it away again.
            var transition: ScreenTransition?
        }

        private var records: [ObjectIdentifier: Record] = [:]

        /// A record counts only while its controller lives, since a new object may get the same address.
        subscript(controller: UIViewController) -> Record? {
            get { records[ObjectIdentifier(controller)].flatMap { $0.controller === controller ? $0 : nil } }
            set { records[ObjectIdentifier(controller)] = newValue }
        }

        func controller(of id: ScreenID) -> UIViewController? {
            records.values.first { $0.entry.id == id }?.controller
        }

        func ids(of controllers: [UIViewController]) -> [ScreenID] {
            controllers.compactMap { self[$0]?.entry.id }
        }

        /// The entry of a screen's controller. One that the app is showing at this moment gets the entry that `read`
        /// will give it when the transition has ended.
        func entry(of controller: UIViewController, in hierarchy: Hierarchy) -> ScreenTree.Entry? {
            if let known = self[controller] { return known.entry }
            guard let layer = hierarchy.layers.first(where: { $0.screens.contains(controller) }) else { return nil }
            if layer.screens.first === controller, let container = self[layer.controller] { return container.entry }
            let record = Record(controller: controller, entry: ScreenTree.Entry())
            self[controller] = record
            return record.entry
        }

        /// The hierarchy as a tree. Unknown controllers get entries, and those that have left are forgotten.
        func read(_ hierarchy: Hierarchy) -> ScreenTree {
            var current: [ObjectIdentifier: Record] = [:]
            func entry(of controller: UIViewController, standingFor container: UIViewController?) -> ScreenTree.Entry {
                var record = container.flatMap { self[$0] } ?? self[controller] ?? Record(entry: ScreenTree.Entry())
                record.controller = controller
                current[ObjectIdentifier(controller)] = record
                return record.entry
            }

            var tree = ScreenTree()
            for layer in hierarchy.layers {
                // A screen's content may itself be a navigation or tab bar controller. Its first screen then gets its
                // entry. While it has no screens, it is reported as the screen.
                var container: UIViewController? = layer.controller
                var stacks: [ScreenTree.Stack] = []
                for stack in layer.stacks {
                    var entries: [ScreenTree.Entry] = []
                    for screen in stack.screens {
                        entries.append(entry(of: screen, standingFor: container))
                        container = nil
                    }
                    stacks.append(ScreenTree.Stack(entries, kind: stack.kind))
                }
                if let container, self[container] != nil {
                    tree.layers.append(.of([entry(of: container, standingFor: nil)], in: .single))
                } else {
                    tree.layers.append(ScreenTree.Layer(stacks, selection: layer.selection))
                }
            }
            records = current
            return tree
        }
    }
#endif
