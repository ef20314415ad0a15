#if SWITCHYARD_STAND_INS
    @testable import Switchyard
    import SwitchyardSwiftUI
    import SwitchyardUIKit
    import Testing
    import UIKit

    /// What UIKit does only now and then, and controllers that a simulator cannot make.
    @MainActor @Suite(.timeLimit(.minutes(15))) struct SystemTests {
        @Test func requestsEndThoughNoCompletionIsCalled() async throws {
            let app = try await App()
            app.window.dropsCompletions = true
            try await app.open("/a", .present)
            #expect(app.tree == "[/home] | [/a]")
            #expect(try await app.navigator.back(animated: false))
            #expect(app.tree == "[/home]")
            #expect(app.window.animationCount == 1)
        }

        @Test(arguments: [false, true]) func anEmptyWindowHasARootWhenLaunchingEnds(hasContainer: Bool) async throws {
            let (window, stack, router) = (UIWindow(), UINavigationController(), Router())
            try router.screen("/home") { _, _ in controller("home") }
            let host = hasContainer ? UIKitHost(window, container: stack, stacks: [stack]) { _ in } : UIKitHost(window)
            let navigator = Navigator(router: router, host: host)
            window.makeKeyAndVisible()
            window.finishLaunching()
            #expect(navigator.tree == ScreenTree())
            try await navigator.start(in: "/home", source: .app)
            #expect(navigator.tree.description == "[/home]" && window.visibleName == "home")
            #expect(window.complaints == [])
        }

        @Test func refusedPresentationOrDismissalFailsAndTheQueueMovesOn() async throws {
            let app = try await App()
            try await app.open("/a", .present)
            app.host.tracker.watch.timeout = .zero
            app.window.ignoresPresentations = true
            #expect(await failure { try await app.open("/b", .present) } == .cannotShow)
            #expect(await failure { try await app.navigator.back() } == .cannotShow)
            try await app.open("/c")
            #expect(app.tree == "[/home] | [/a > /c]")
        }

        @Test(arguments: [HostKind.uiKit, .swiftUI]) func stepsEndThoughNoFrameComes(kind: HostKind) async throws {
            let rig = await kind.makeRig()
            let layer = ScreenTree.Layer([ScreenTree.Stack([.init(url: "a")])])
            var step = HostStep(change: .setRoot(layer))
            step.contents[layer.screens[0].id] = rig.content("a", token: nil)
            try await CADisplayLink.$isInBackground.withValue(true) { try await rig.host.perform(step) }
            #expect(rig.host.tree.description == "[a]")
        }

        @Test func aSwiftUIStepEndsOnlyWhenItIsDrawnHoweverLateTheFrame() async throws {
            let rig = SwiftUIRig(UIWindow())
            rig.window.commitsOnlyWithAFrame = true
            let (first, second) = (ScreenTree.Entry(url: "a"), ScreenTree.Entry(url: "b"))
            let changes: [(HostStep.Change, ScreenTree.Entry)] = [
                (.setRoot(ScreenTree.Layer([ScreenTree.Stack([first])])), first),
                (.setStack([first, second], layer: 0, stack: 0), second),
            ]
            for (change, new) in changes {
                var step = HostStep(change: change)
                step.contents[new.id] = rig.content(try #require(new.url), token: nil)
                try await rig.host.perform(step)
                #expect(rig.visibleName == new.url)
            }
        }

        @Test(arguments: [Options.Launch.push, .present])
        func customTransitionReportsItsFailureAndItsSuccess(launch: Options.Launch) async throws {
            let app = try await App.withTransition()
            app.host.tracker.watch.timeout = .zero
            app.host.transitions["failing"] = ScreenTransition(show: app.animator("failing", succeeds: false))
            #expect(await failure { try await app.open("/a", launch, transition: "failing") } == .cannotShow)
            #expect(app.tree == "[/home]")
            try await app.open("/b", launch, transition: "x")
            #expect(app.log == ["failing home>a", "show home>b"])
        }

        @Test func presentsContainersAndAlertsAsOneScreen() async throws {
            final class Composer: MFMailComposeViewController {}
            let app = try await App()
            let cases: [(UIViewController, String)] = [
                (UIImagePickerController(), "?"), (UINavigationController(), "?"), (UIAlertController(), "(alert)"),
                (UINavigationController(rootViewController: controller("x")), "[?]"),
                (UIImagePickerController(rootViewController: controller("x")), "?"),
                (Composer(rootViewController: controller("x")), "?"),
            ]
            for (content, text) in cases {
                let options = Options(launch: .present(inNewStack: false))
                let screen = try await app.navigator.open(content: content, options: options)
                await app.rest()
                #expect(screen.isOpen && app.tree == "[/home] | \(text)")
                #expect((content.presentationController?.delegate == nil) == (content is UIAlertController))
                try await app.navigator.back()
                #expect(!screen.isOpen)
            }
        }
    }
#endif
