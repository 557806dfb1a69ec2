package dev.ballast.editor.field;

import dev.ballast.scene.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** A line of text that commits on Enter or on being left, and only if it was changed. Esc takes the typing back. */
final class TextBox extends TextField implements Field {
    /** How values become text and back. */
    interface Notation {
        /** Returns text that loses nothing, which is what the box holds while it has the focus. */
        String exact(Object value);

        default String brief(Object value, Unit unit, Predicate<String> fits) {
            return exact(value);
        }

        default boolean isValid(Object value, Slot slot) {
            return true;
        }

        /** Returns the value, or throws an {@link IllegalArgumentException} that says why there is none. */
        Object read(String text, Slot slot);

        /** Returns what a text makes of each entity's value. */
        default UnaryOperator<Object> change(String text, Slot slot) {
            Object value = read(text, slot);
            return old -> value;
        }
    }

    static final Notation PLAIN = words(text -> text);

    private final Remark remark;
    private final Notation notation;
    private final Text ruler = new Text();
    private final EventHandler<MouseEvent> clickElsewhere = this::finishIfElsewhere;
    private final EventHandler<WindowEvent> closing = request -> finish();
    private @Nullable Slot slot;
    private @Nullable Window watched;
    private String shown = "";
    private String hint = "";

    TextBox(FieldSpec spec, Notation notation) {
        this.remark = spec.remark();
        this.notation = notation;
        setId(spec.id());
        Controls.stretch(this);
        focusedProperty().addListener((property, was, focused) -> focusChanged(focused));
        widthProperty().addListener(width -> renderIfUntouched());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    /** Returns the notation of a value that is itself text, cleaned up as given. */
    static Notation words(UnaryOperator<String> cleaning) {
        return new Notation() {
            @Override
            public String exact(Object value) {
                return value.toString();
            }

            @Override
            public Object read(String text, Slot slot) {
                return cleaning.apply(text);
            }
        };
    }

    @Override
    public Region node() {
        return this;
    }

    @Override
    public void show(Slot next) {
        if (slot != null && !slot.owner().equals(next.owner())) {
            finish();
        }
        slot = next;
        renderIfUntouched();
    }

    /** Sets what an empty box says. */
    void setHint(String text) {
        hint = text;
        renderIfUntouched();
    }

    private boolean isTouched() {
        return !getText().equals(shown);
    }

    private void renderIfUntouched() {
        if (!isTouched()) {
            render();
        }
    }

    private void render() {
        if (slot == null) {
            return;
        }
        Optional<Object> value = slot.common();
        Unit unit = slot.unit();
        String text = value.map(data -> isFocused() ? notation.exact(data) : notation.brief(data, unit, this::fits))
                .orElse("");
        setPromptText(value.isPresent() ? hint : "—");
        markInvalid(value.isPresent() && !notation.isValid(value.get(), slot));
        if (!text.equals(getText())) {
            setText(text);
            if (isFocused()) {
                selectAll();
            }
        }
        // Read back, since a text field drops line breaks, and that must not count as typing.
        shown = getText();
    }

    private boolean fits(String text) {
        ruler.setFont(getFont());
        ruler.setText(text);
        return getWidth() <= 1
                || ruler.getLayoutBounds().getWidth() <= getWidth() - snappedLeftInset() - snappedRightInset();
    }

    private void markInvalid(boolean invalid) {
        pseudoClassStateChanged(Controls.INVALID, invalid);
        if (getParent() != null) {
            getParent().pseudoClassStateChanged(Controls.INVALID, invalid);
        }
    }

    private boolean commit() {
        Slot target = slot;
        if (target == null || !isTouched()) {
            return true;
        }
        String typed = getText();
        boolean accepted = remark.attempt(() -> target.change(notation.change(typed, target)));
        if (accepted) {
            render();
        } else {
            markInvalid(true);
        }
        return accepted;
    }

    /** Commits, or goes back to the stored value and leaves the reason standing. */
    private void finish() {
        if (!commit()) {
            render();
        }
    }

    private void focusChanged(boolean focused) {
        if (watched != null) {
            watched.removeEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
            watched.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, closing);
        }
        watched = focused ? getScene().getWindow() : null;
        if (watched != null) {
            watched.addEventFilter(MouseEvent.MOUSE_PRESSED, clickElsewhere);
            watched.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, closing);
        }
        finish();
        render();
        if (focused) {
            // Later, because the click that gave the focus has yet to place the caret.
            Platform.runLater(this::selectAllIfUntouched);
        }
    }

    private void selectAllIfUntouched() {
        if (isFocused() && !isTouched()) {
            selectAll();
        }
    }

    /** Menus and toolbar buttons take no focus, and yet Save and Play must see what was typed. */
    private void finishIfElsewhere(MouseEvent click) {
        if (!contains(sceneToLocal(click.getSceneX(), click.getSceneY()))) {
            finish();
        }
    }

    private void keyPressed(KeyEvent key) {
        KeyCode code = key.getCode();
        boolean history = key.isShortcutDown() && (code == KeyCode.Z || code == KeyCode.Y);
        if (code == KeyCode.ENTER) {
            commit();
            selectAll();
            key.consume();
        } else if ((code == KeyCode.ESCAPE || history) && isTouched()) {
            remark.clearRefusal();
            render();
            key.consume();
        } else if (history) {
            // With nothing typed, undo means the document's, and a text field would swallow the key.
            remark.clearRefusal();
            key.consume();
            Event.fireEvent(getParent(), key.copyFor(getParent(), getParent()));
        } else if (isCommand(key)) {
            commit();
        }
    }

    /** Tells a shortcut of the window from one that edits text. AltGr, which types letters, reports Ctrl and Alt. */
    private static boolean isCommand(KeyEvent key) {
        KeyCode code = key.getCode();
        return code.isFunctionKey()
                || (key.isShortcutDown()
                        && !key.isAltDown()
                        && code.isLetterKey()
                        && !List.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X).contains(code));
    }
}
