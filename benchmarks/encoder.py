"""The NumPy encoders against sentence-transformers: the same vectors, or not."""

from sentence_transformers import SentenceTransformer

from practicum.core.judges import encoder

TEXTS = (
    "What would you like to be different?",
    "i cant sleep and im so tired of it",
    "خیلی دلم گرفته",
)

if __name__ == "__main__":
    for name in (encoder.ENGLISH, encoder.MULTILINGUAL):
        theirs = SentenceTransformer(name, device="cpu").encode(
            list(TEXTS), normalize_embeddings=True
        )
        least = min(
            encoder.plain(name).embed(text) @ vector
            for text, vector in zip(TEXTS, theirs, strict=True)
        )
        print(f"{name}: least cosine {least:.6f}")
