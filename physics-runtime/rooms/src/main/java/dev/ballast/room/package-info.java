/** Physics rooms: a server runs a scene, and clients send intents and get what moved. Start at {@link dev.ballast.room.RoomServer}. */
@NullMarked
package dev.ballast.room;

import org.jspecify.annotations.NullMarked;
