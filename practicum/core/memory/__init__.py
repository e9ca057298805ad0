"""What `/talk` remembers about a person, once they turn that on."""
