#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard

    extension View {
        /// Names this view, so that a screen presented with `.popover(from: name)` points at it, under either host.
        public func popoverAnchor(_ name: String) -> some View {
            #if os(macOS)
                self
            #else
                background { AnchorView(name: name).allowsHitTesting(false) }
            #endif
        }
    }
#endif

#if os(iOS) || SWITCHYARD_STAND_INS
    import UIKit

    extension Options.PresentationStyle {
        /// A popover that points at a view or a bar button, which it does not keep alive.
        ///
        /// If the item is not in the window when the screen is presented, the popover appears in the middle.
        @MainActor
        public static func popover(from item: any UIPopoverPresentationControllerSourceItem) -> Self {
            Self(.popover, anchor: .object(WeakObject(item)))
        }

        /// What the popover points at, if that is in the window.
        @MainActor
        package func popoverSource(in window: UIWindow) -> (any UIPopoverPresentationControllerSourceItem)? {
            switch anchor {
            case .named(let name):
                return AnchorController.view(named: name, in: window)
            case .object(let object):
                if let view = object.read() as? UIView { return view.window === window ? view : nil }
                guard #available(iOS 17, *), let item = object.read() as? any UIPopoverPresentationControllerSourceItem
                else { return nil }
                return item.frame(in: window) == nil ? nil : item
            case nil:
                return nil
            }
        }
    }

    /// An empty controller behind a named SwiftUI view, which gives that view a place that UIKit can point at.
    private final class AnchorController: UIViewController {
        private static var all: [Options.PresentationStyle.WeakObject] = []
        var anchorName: String?

        static func make(named name: String) -> AnchorController {
            let controller = AnchorController()
            controller.anchorName = name
            all = all.filter { $0.read() != nil } + [.init(controller)]
            return controller
        }

        /// The newest, since a screen in front is usually made after those that it covers.
        static func view(named name: String, in window: UIWindow) -> UIView? {
            let named = all.compactMap { $0.read() as? AnchorController }.filter { $0.anchorName == name }
            return named.compactMap { $0.viewIfLoaded }.last { $0.window === window }
        }
    }

    private struct AnchorView: UIViewControllerRepresentable {
        let name: String

        func makeUIViewController(context: Context) -> AnchorController {
            AnchorController.make(named: name)
        }

        func updateUIViewController(_ controller: AnchorController, context: Context) {
            controller.anchorName = name
        }
    }
#endif
